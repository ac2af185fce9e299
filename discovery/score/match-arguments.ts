import { isJapanese, stripAccents, words } from "@/lib/taxonomy/text/words";
import type { GoldenCase, GoldenSet } from "../golden/golden-set";

type Wording = Pick<GoldenSet, "freeText" | "synonyms">;
type Fields = Record<string, unknown>;

/** Each key argument by its path, such as `budget.max`, and whether the model got it right. Extra ones cost nothing. */
export function matchArguments(one: GoldenCase, given: Fields, wording: Wording): Map<string, boolean> {
  const checks = leavesOf(one.arguments ?? {}).map(([path, expected]): [string, boolean] => [
    path.join("."),
    matches(expected, valueAt(given, path), path.at(-1) ?? "", wording),
  ]);
  const unguessed = one.absent.map((path): [string, boolean] => [
    path,
    (valueAt(given, path.split(".")) ?? null) === null,
  ]);
  return new Map([...checks, ...unguessed]);
}

function leavesOf(fields: Fields): [string[], unknown][] {
  return Object.entries(fields).flatMap(([name, value]): [string[], unknown][] =>
    isFields(value) ? leavesOf(value).map(([path, leaf]) => [[name, ...path], leaf]) : [[[name], value]],
  );
}

function valueAt(fields: Fields, path: string[]): unknown {
  return path.reduce<unknown>((value, name) => (isFields(value) ? value[name] : undefined), fields);
}

function matches(expected: unknown, given: unknown, name: string, wording: Wording): boolean {
  const isFreeText = wording.freeText.includes(name);
  if (Array.isArray(expected)) {
    // A further interest does no harm, but a further id is another request.
    if (!Array.isArray(given) || (!isFreeText && given.length !== expected.length)) return false;
    return expected.every((wanted) => given.some((value) => matches(wanted, value, name, wording)));
  }
  if (isFields(expected)) {
    return (
      isFields(given) && Object.entries(expected).every(([key, value]) => matches(value, given[key], key, wording))
    );
  }
  if (typeof expected !== "string" || typeof given !== "string") return expected === given;
  if (!isFreeText) return expected.toLowerCase() === given.trim().toLowerCase();
  const synonyms = Object.hasOwn(wording.synonyms, expected) ? wording.synonyms[expected] : undefined;
  return [expected, ...(synonyms ?? [])].some((phrase) => contains(given, phrase));
}

/** From the start of a word, so that "garden" is in "Gardening" but "tea" is not in "steak". */
function contains(text: string, phrase: string): boolean {
  const plain = (value: string): string => words(value).map(stripAccents).join(" ");
  return ` ${plain(text)}`.includes(isJapanese(phrase) ? plain(phrase) : ` ${plain(phrase)}`);
}

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
