import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import iconv from "iconv-lite";
import type { Reading } from "../draft";
import { type Encoding, detectEncoding } from "./encoding";
import { watched } from "./scratch";
import { readHead } from "./signatures";

const HEAD_BYTES = 256 * 1024;

/** A text file in any encoding, which can be read more than once. */
export interface TextFile extends Encoding {
  /** Its beginning, for telling what it is. */
  head: string;
  chunks(): AsyncIterable<string>;
}

export async function openText(file: string, reading: Pick<Reading, "choices" | "progress">): Promise<TextFile> {
  const head = await readHead(file, HEAD_BYTES);
  const chosen = reading.choices.encoding;
  const { encoding, guessedWords }: Encoding = chosen ? { encoding: chosen } : await detectEncoding(file, head);
  const total = (await stat(file)).size;
  const progress = (done: number): void => reading.progress({ phase: "reading", done, total });
  return {
    encoding,
    guessedWords,
    head: withoutMarks(iconv.decode(head, encoding)),
    chunks: () => decode(watched(createReadStream(file), progress), encoding),
  };
}

export async function* decode(bytes: AsyncIterable<Uint8Array>, encoding: string): AsyncGenerator<string> {
  const decoder = iconv.getDecoder(encoding);
  for await (const chunk of bytes) yield withoutMarks(decoder.write(Buffer.from(chunk)));
  yield decoder.end() ?? "";
}

/** Joined files, and exports with stray output before them, have byte-order marks in the middle. */
function withoutMarks(text: string): string {
  return text.replaceAll("\uFEFF", "");
}
