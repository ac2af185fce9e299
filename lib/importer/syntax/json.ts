import { Assembler } from "stream-json/core/assembler.js";
import { type Token, jsonParser } from "stream-json/core/parser.js";
import { errorMessage } from "@/lib/contracts/errors";
import type { TextFile } from "../files/text-file";
import { LIMITS, bytesOf } from "../limits";
import { overLimit, refuse } from "../refusals";
import { exactNumber } from "../values/price";

export type JsonObject = Record<string, unknown>;

export interface JsonItem {
  value: JsonObject;
  /** The keys that lead to its list, such as "data.products". */
  list: string;
}

/** What the parser takes for the end of its input, and gives when a chunk completes no token. */
const NONE = Symbol.for("object-stream.none");

/** Lists that belong to one product, and so are not the list of products. */
const PRODUCT_PARTS = /^(?:variants|variations|images|options|attributes|tags|line_items)$/i;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function objectsIn(value: unknown): JsonObject[] {
  return Array.isArray(value) ? value.filter(isObject) : [];
}

/** A string, number or boolean as text, and anything else as blank. */
export function textIn(value: unknown): string {
  if (typeof value === "number") return exactNumber(String(value));
  return typeof value === "string" || typeof value === "boolean" ? String(value).trim() : "";
}

/**
 * Streams the objects in a document's outermost lists, one at a time. A document without such a list is an item
 * itself, and so is each line of JSON Lines.
 */
export async function* jsonItems(file: TextFile): AsyncGenerator<JsonItem> {
  const isLines = /^\s*\{.*\}[ \t]*[\r\n]\s*\{/.test(file.head);
  const assembler = new Assembler<unknown>();
  let items = 0;
  let sinceItem = 0;
  for await (const { tokens, characters } of tokensOf(file, () => items + 1)) {
    if ((sinceItem += characters) > bytesOf("rowMegabytes")) throw overLimit("rowMegabytes", items + 1);
    for (const token of tokens) {
      if (token.name === "stringValue" && token.value.length > LIMITS.cellCharacters) {
        throw overLimit("cellCharacters", items + 1);
      }
      // Ids can be longer than a double is exact.
      const isLongId = token.name === "numberValue" && /^\d{16,}$/.test(token.value);
      assembler.consume(isLongId ? { name: "stringValue", value: token.value } : token);
      if (token.name !== "endObject") continue;
      const item = assembler.done ? wholeDocument(assembler, isLines || items === 0) : !isLines && takeItem(assembler);
      if (!item) continue;
      items++;
      sinceItem = 0;
      yield item;
    }
  }
}

function wholeDocument({ current }: Assembler<unknown>, wanted: boolean): JsonItem | undefined {
  return wanted && isObject(current) ? { value: current, list: "" } : undefined;
}

/** Takes the object just finished out of its list, if that is an outermost one, so that the list never grows. */
function takeItem(assembler: Assembler<unknown>): JsonItem | undefined {
  if (!Array.isArray(assembler.current)) return undefined;
  // Saved pages may be lists inside one list.
  const path = assembler.path.every((step) => typeof step === "number") ? [] : assembler.path;
  if (path.some((step) => typeof step === "number" || PRODUCT_PARTS.test(step))) return undefined;
  return { value: assembler.current.pop() as JsonObject, list: path.join(".") };
}

async function* tokensOf(file: TextFile, row: () => number): AsyncGenerator<{ tokens: Token[]; characters: number }> {
  const parse = jsonParser({
    streamValues: false,
    jsonStreaming: true,
    maxDepth: LIMITS.nesting,
    maxPackedLength: LIMITS.cellCharacters,
  });
  const tokenise = (text: string | symbol): Token[] => {
    try {
      const tokens = parse(text as string) as { values: Token[] } | symbol;
      return typeof tokens === "symbol" ? [] : tokens.values;
    } catch (error) {
      const detail = errorMessage(error);
      if (error instanceof RangeError)
        throw overLimit(detail.includes("maxDepth") ? "nesting" : "cellCharacters", row());
      throw refuse("file_damaged", {
        syntax: "JSON",
        row: row(),
        detail: detail.replace(/^Parser (cannot parse input: |has )/, ""),
      });
    }
  };
  for await (const chunk of file.chunks()) yield { tokens: tokenise(chunk), characters: chunk.length };
  yield { tokens: tokenise(NONE), characters: 0 };
}
