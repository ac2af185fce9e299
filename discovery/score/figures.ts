import { NO_TOOL } from "../golden/golden-set";
import { dueTool, isRight, type Verdict } from "./verdict";

export const MEASURES = ["precision", "recall", "argumentAccuracy", "widgetAccuracy", "accuracy"] as const;
export type Measure = (typeof MEASURES)[number];

/** Each from 0 to 1, or null where there was nothing to count. */
export type Figures = Record<Measure, number | null> & {
  cases: number;
  /** The numerator and denominator of each. */
  counts: Record<Measure, [right: number, of: number]>;
};

/** @param tool to count precision and recall for one tool, instead of for any call */
export function figuresOf(verdicts: readonly Verdict[], tool?: string): Figures {
  const counts = (name: string): boolean => (tool ? name === tool : name !== NO_TOOL);
  const own = tool ? verdicts.filter((one) => dueTool(one) === tool) : verdicts;
  const called = verdicts.filter(({ chosen }) => counts(chosen));
  const due = verdicts.filter((one) => counts(dueTool(one)));
  const rightArguments = own.flatMap((one) => one.rightArguments).length;
  const widgets = own.flatMap(({ rightWidget }) => rightWidget ?? []);

  const tally: Figures["counts"] = {
    precision: [called.filter(isRight).length, called.length],
    recall: [due.filter(isRight).length, due.length],
    argumentAccuracy: [rightArguments, rightArguments + own.flatMap((one) => one.wrongArguments).length],
    widgetAccuracy: [widgets.filter(Boolean).length, widgets.length],
    accuracy: [own.filter(isRight).length, own.length],
  };
  const shares = eachMeasure((measure) => (tally[measure][1] > 0 ? tally[measure][0] / tally[measure][1] : null));
  return { cases: own.length, ...shares, counts: tally };
}

export function eachMeasure(value: (measure: Measure) => number | null): Record<Measure, number | null> {
  return Object.fromEntries(MEASURES.map((measure) => [measure, value(measure)])) as Record<Measure, number | null>;
}
