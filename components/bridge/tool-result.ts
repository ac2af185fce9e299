import { isFields, maybe, type Reader } from "./readers";

const WRAPPERS = ["structuredContent", "structured_content", "result", "data", "content", "text"];
const MOST_WRAPPERS = 5;

/** The result and all that is wrapped in it, outermost first. Hosts nest results, and turn them into JSON text. */
function* layers(data: unknown, depth = 0): Generator<unknown> {
  const value = typeof data === "string" ? maybe((): unknown => JSON.parse(data))(data) : data;
  if (depth > MOST_WRAPPERS || typeof value !== "object" || value === null) return;
  yield value;
  const inner = isFields(value) ? WRAPPERS.map((key) => value[key]) : (value as unknown[]);
  for (const part of inner) yield* layers(part, depth + 1);
}

export function isErrorResult(result: unknown): boolean {
  return [...layers(result)].some((layer) => isFields(layer) && layer.isError === true);
}

/** The result's data, if some layer of it has the expected shape. */
export function dataOf<Value>(result: unknown, reader: Reader<Value>): Value | undefined {
  if (isErrorResult(result)) return undefined;
  return [...layers(result)].map(maybe(reader)).find((value) => value !== undefined);
}

/** The result's own words, which stand alone when its data is lost. */
export function textOf(result: unknown): string {
  return [...layers(result)]
    .flatMap((layer) => (isFields(layer) && layer.type === "text" && typeof layer.text === "string" ? layer.text : []))
    .join("\n");
}
