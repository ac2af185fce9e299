import { type Figures, type Measure, MEASURES } from "./figures";
import type { Comparison, Score } from "./score";

const LABELS: Record<Measure, string> = {
  precision: "Precision",
  recall: "Recall",
  argumentAccuracy: "Argument accuracy",
  widgetAccuracy: "Widget accuracy",
  accuracy: "Right first choice",
};
const MOST_NAMED = 8;

export function scoreText(score: Score): string {
  const { source, cases, unanswered, counts, baseline, confusions, verdicts, below, threshold } = score;
  const wrongArguments = verdicts.filter((one) => one.wrongArguments.length > 0);
  const sections = [
    `${cases} of ${cases + unanswered.length} cases answered, by ${source}.`,
    table([
      ["Measure", "Score", "Count", ...(baseline ? ["Change"] : [])],
      ...MEASURES.map((measure) => [
        LABELS[measure],
        percent(score[measure]),
        counts[measure].join("/"),
        ...(baseline ? [points(baseline.change[measure])] : []),
      ]),
    ]),
    breakdown("Kind", score.byKind),
    breakdown("Language", score.byLanguage),
    breakdown("Tool", score.byTool),
    list(
      "Confusions (expected → chosen)",
      confusions.map((one) => `${one.expected} → ${one.chosen}, ${one.count}×: ${some(one.cases)}`),
    ),
    list(
      "Wrong arguments",
      wrongArguments.map((one) => `${one.id}: ${one.wrongArguments.join(", ")}`),
    ),
    baseline && sinceBaseline(baseline),
    below.length > 0
      ? `Below the threshold of ${percent(threshold)}: ${below.map((measure) => LABELS[measure].toLowerCase()).join(", ")}.`
      : `Meets the threshold of ${percent(threshold)}.`,
  ];
  return sections.filter(Boolean).join("\n\n");
}

function breakdown(heading: string, groups: Record<string, Figures>): string {
  const rows = Object.entries(groups).map(([name, figures]) => [
    name,
    String(figures.cases),
    ...MEASURES.map((measure) => percent(figures[measure])),
  ]);
  return table([[heading, "Cases", "Precision", "Recall", "Arguments", "Widget", "Right"], ...rows]);
}

function sinceBaseline({ source, cases, mended, broken }: Comparison): string {
  const heading = `Since the baseline (${source}, ${cases} cases in common)`;
  return list(heading, [`Now right: ${some(mended)}`, `Now wrong: ${some(broken)}`]);
}

/** The first column to the left, and figures to the right. */
function table(rows: string[][]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const padded = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(width(0)) : cell.padStart(width(column));
  return rows.map((row) => row.map(padded).join("  ")).join("\n");
}

function list(heading: string, items: string[]): string {
  return items.length > 0 ? [`${heading}:`, ...items].join("\n  ") : "";
}

function some(ids: string[]): string {
  const more = ids.length > MOST_NAMED ? ` and ${ids.length - MOST_NAMED} more` : "";
  return ids.slice(0, MOST_NAMED).join(", ") + more || "none";
}

function percent(share: number | null): string {
  return share === null ? "–" : `${(share * 100).toFixed(1)}%`;
}

function points(change: number | null): string {
  return change === null ? "–" : `${change < 0 ? "" : "+"}${(change * 100).toFixed(1)}`;
}
