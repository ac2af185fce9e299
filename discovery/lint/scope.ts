import { quote } from "@/lib/contracts/text";
import { modelTools, type ToolView } from "../app-view";
import type { Check, Finding } from "./finding";
import { fieldsOf } from "../schema-fields";
import { type Effect, effectOf, effectOfName } from "./verbs";
import { affirmed, meaningOf, nameWords, rootOf, wordSet, wordsOf } from "./words";

const SWITCHES = wordSet("action operation op command cmd mode method task intent type");
const CATCH_ALL_NAME =
  /^(?:do|handle|manage|run|execute|process) (?:everything|anything|all|stuff|action|request|task)/;
const CATCH_ALL_TEXT =
  /\b(?:(?:do|does|handles?|manages?|for) (?:everything|anything)(?=\s*(?:[.,:!;]|$))|all[- ](?:in[- ]one|purpose)|(?:any|all|every) (?:kind of )?(?:operation|action|task)s?(?=\s*(?:[.,:!;]|$)))/;
/** Adding to and removing from one list is one job. Four kinds of effect are not. */
const MOST_EFFECTS = 3;

/** The share of their telling words that two descriptions have in common. */
const SAME_JOB = 0.6;
const SAME_JOB_BY_SAME_NAME = 0.25;
/** Small words that tell two tools apart: "zoom in" is not "zoom out". */
const DIRECTIONS = /(?<!look )\b(?:up|down|off|out)\b(?! (?:to|of)\b)/g;

export const checkCatchAlls: Check = ({ app }) =>
  modelTools(app).flatMap((tool): Finding[] => {
    const problem = catchAllSign(tool);
    const fix = "Split it into one tool for each job, each with its own description, inputs and hints.";
    return problem ? [{ rule: "does-everything", where: tool.name, problem, fix }] : [];
  });

function catchAllSign({ name, description = "", inputSchema }: ToolView): string | undefined {
  for (const field of fieldsOf(inputSchema).filter(({ path }) => SWITCHES.has(path.toLowerCase()))) {
    const options = field.choices.length > 0 ? field.choices.flatMap(nameWords) : wordsOf(field.description);
    const effects = effectsIn(options);
    // `type: "book" | "list"` names things, so a field that is not called an action needs more proof.
    const least = /^(?:type|mode)$/i.test(field.name) ? 3 : 2;
    if (effects.has("reads") && effects.size >= least) {
      return `Its ${quote(field.name)} input switches between reading and writing, so no hint can be true of it.`;
    }
  }
  const text = affirmed(description);
  const claim = CATCH_ALL_TEXT.exec(text)?.[0] ?? CATCH_ALL_NAME.exec(nameWords(name).join(" "))?.[0];
  if (claim) return `It claims every job: ${quote(claim)}.`;
  const opening = wordsOf(text.split(/[.!?\n]/)[0] ?? "");
  const effects = effectsIn(opening.flatMap((word) => [word, word.replace(/s$/, ""), word.replace(/es$/, "")]));
  return effects.size > MOST_EFFECTS ? `One tool ${[...effects].join(", ")}.` : undefined;
}

function effectsIn(words: string[]): Set<Effect> {
  return new Set(words.flatMap((word) => effectOf(word) ?? []));
}

interface Job {
  tool: ToolView;
  /** The roots of the name, with each verb as its effect, so that `find` equals `search`. */
  name: string[];
  meaning: Set<string>;
}

export const checkOverlaps: Check = ({ app }) => {
  const jobs = modelTools(app).map(jobOf);
  return jobs.flatMap((job, index) =>
    jobs
      .slice(index + 1)
      .filter((other) => overlap(job, other))
      .map(({ tool }): Finding => ({
        rule: "overlapping-tools",
        where: job.tool.name,
        problem: `It reads as the same job as ${tool.name}, so a model will pick either.`,
        fix: `Merge the two, or say in each when the other is right: "Not for …: use ${tool.name}."`,
      })),
  );
};

function jobOf(tool: ToolView): Job {
  const name = nameWords(tool.name).map((word) => verbGroup(word) ?? rootOf(word));
  const words = wordsOf(affirmed(tool.description ?? "")).map((word) => verbGroup(word.replace(/e?s$/, "")) ?? word);
  return { tool, name, meaning: meaningOf(words.join(" ")) };
}

/** Searching, listing and getting one are three jobs, though all only read. */
function verbGroup(word: string): string | undefined {
  if (/^(?:search|find|query|lookup|look)$/.test(word)) return "search";
  if (/^(?:get|fetch|read|retrieve|retriev|show|view)$/.test(word)) return "get";
  return /^(?:delete|delet|remove|remov|erase)$/.test(word) ? "delet" : undefined;
}

function overlap(a: Job, b: Job): boolean {
  const [textA = "", textB = ""] = [a.tool.description, b.tool.description];
  if (mentions(textA, b.tool.name) || mentions(textB, a.tool.name)) return false;
  if (textA.trim() !== "" && textA.trim() === textB.trim()) return true;
  if (String(textA.match(DIRECTIONS)) !== String(textB.match(DIRECTIONS))) return false;
  const [effectA, effectB] = [effectOfName(a.tool.name), effectOfName(b.tool.name)];
  if ((effectA && effectB && effectA !== effectB) || hasOwnSubject(a, b) || hasOwnSubject(b, a)) return false;

  const shared = [...a.meaning].filter((root) => b.meaning.has(root)).length;
  const similarity = shared / (a.meaning.size + b.meaning.size - shared);
  return similarity >= (a.name.toSorted().join() === b.name.toSorted().join() ? SAME_JOB_BY_SAME_NAME : SAME_JOB);
}

/** `get_invoice` and `get_quote` may share every other word: each is named for something that it alone describes. */
function hasOwnSubject(job: Job, other: Job): boolean {
  return job.name.some((root) => job.meaning.has(root) && !other.meaning.has(root) && !other.name.includes(root));
}

/** A one-word name, such as `search`, may just be a word of the text. */
function mentions(text: string, name: string): boolean {
  return nameWords(name).length > 1 && text.split(/[^\w-]+/).includes(name);
}
