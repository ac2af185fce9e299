import { z } from "zod";
import { UserError } from "@/lib/contracts/errors";
import { quote } from "@/lib/contracts/text";
import { parseJson, readText } from "../files";
import { type GoldenSet, NO_TOOL } from "../golden/golden-set";
import { parseResults } from "../run/results-file";
import { parseSheet } from "../sheet";
import { eachMeasure, type Figures, figuresOf, type Measure } from "./figures";
import { dueTool, isRight, judge, type Verdict, verdict } from "./verdict";

/** The measures that a threshold applies to. */
const GATED: readonly Measure[] = ["precision", "recall", "argumentAccuracy"];

const judged = z.object({ source: z.string(), verdicts: z.array(verdict) });
export type Judged = z.infer<typeof judged>;

export interface Score extends Figures, Judged {
  unanswered: string[];
  byKind: Record<string, Figures>;
  byLanguage: Record<string, Figures>;
  byTool: Record<string, Figures>;
  confusions: { expected: string; chosen: string; count: number; cases: string[] }[];
  baseline?: Comparison;
  threshold: number;
  /** The measures that are below it. */
  below: Measure[];
}

/** Over the cases that both answered, so that a partial trial can be held against a full run. */
export interface Comparison {
  source: string;
  cases: number;
  change: Record<Measure, number | null>;
  mended: string[];
  broken: string[];
}

/** Reads a run's results, a filled sheet, or a score that was saved as JSON. */
export function judgeFile(file: string, golden: GoldenSet): Judged {
  const text = readText(file);
  const saved = judged.safeParse(parseJson(text)).data;
  if (saved) return saved;

  const read = parseResults(text) ?? parseSheet(text, file);
  if (!read) {
    throw new UserError(
      `${file} is neither a run nor a sheet.`,
      "Give a file from discovery run or discovery prompts.",
    );
  }
  const answers = new Map(read.answers.map((given) => [given.id, given]));
  if (answers.size === 0)
    throw new UserError(`${file} has no answers yet.`, "Fill in its tool column, or finish the run.");
  const stranger = [...answers.keys()].find((id) => !golden.cases.some((one) => one.id === id));
  if (stranger !== undefined) {
    throw new UserError(`${file} answers ${quote(stranger)}, which is not in the set.`, "Name its set with --golden.");
  }
  const verdicts = golden.cases.flatMap((one) => {
    const given = answers.get(one.id);
    return given ? judge(one, given, golden) : [];
  });
  return { source: read.source, verdicts };
}

export function scoreOf(current: Judged, golden: GoldenSet, threshold: number, baseline?: Judged): Score {
  const { source, verdicts } = current;
  const overall = figuresOf(verdicts);
  const tools = new Set(verdicts.flatMap((one) => [dueTool(one), one.chosen]).filter((name) => name !== NO_TOOL));
  const figuresBy = (key: (one: Verdict) => string): Record<string, Figures> =>
    Object.fromEntries(groups(verdicts, key).map(([name, group]) => [name, figuresOf(group)]));
  return {
    source,
    ...overall,
    threshold,
    below: GATED.filter((measure) => (overall[measure] ?? 1) < threshold),
    unanswered: golden.cases.map(({ id }) => id).filter((id) => !verdicts.some((one) => one.id === id)),
    byKind: figuresBy(({ kind }) => kind),
    byLanguage: figuresBy(({ language }) => language),
    byTool: Object.fromEntries([...tools].map((tool) => [tool, figuresOf(verdicts, tool)])),
    confusions: confusionsIn(verdicts),
    baseline: baseline && compare(verdicts, baseline),
    verdicts,
  };
}

function confusionsIn(verdicts: readonly Verdict[]): Score["confusions"] {
  const wrong = verdicts.filter((one) => !isRight(one));
  return groups(wrong, (one) => `${dueTool(one)} ${one.chosen}`)
    .map(([, group]) => ({
      expected: dueTool(group[0]),
      chosen: group[0].chosen,
      count: group.length,
      cases: group.map(({ id }) => id),
    }))
    .sort((a, b) => b.count - a.count);
}

function compare(verdicts: readonly Verdict[], baseline: Judged): Comparison {
  const earlier = new Map(baseline.verdicts.map((one) => [one.id, one]));
  const pairs = verdicts.flatMap((now) => {
    const then = earlier.get(now.id);
    return then ? { now, then } : [];
  });
  if (pairs.length === 0) throw new UserError("The baseline answers none of these cases.", "Give one of the same set.");
  const [after, before] = [figuresOf(pairs.map(({ now }) => now)), figuresOf(pairs.map(({ then }) => then))];
  return {
    source: baseline.source,
    cases: pairs.length,
    change: eachMeasure((measure) =>
      after[measure] === null || before[measure] === null ? null : after[measure] - before[measure],
    ),
    mended: pairs.filter(({ now, then }) => isRight(now) && !isRight(then)).map(({ now }) => now.id),
    broken: pairs.filter(({ now, then }) => !isRight(now) && isRight(then)).map(({ now }) => now.id),
  };
}

function groups(verdicts: readonly Verdict[], key: (one: Verdict) => string): [string, [Verdict, ...Verdict[]]][] {
  const byKey = new Map<string, [Verdict, ...Verdict[]]>();
  for (const one of verdicts) byKey.set(key(one), [...(byKey.get(key(one)) ?? []), one] as [Verdict, ...Verdict[]]);
  return [...byKey];
}
