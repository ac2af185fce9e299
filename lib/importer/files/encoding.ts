import { isAscii } from "node:buffer";
import { createReadStream } from "node:fs";
import chardet from "chardet";
import iconv from "iconv-lite";

const SAMPLE_BYTES = 64 * 1024;

export interface Encoding {
  encoding: string;
  /** Set if the encoding is a guess: words of the file that show whether it is right. */
  guessedWords?: string;
}

/** UTF-8 if the file reads as that; else what its XML declaration says, or what chardet makes of it. */
export async function detectEncoding(file: string, head: Buffer): Promise<Encoding> {
  const sample = await cellsBeyondAscii(file);
  const letters = sample.toString().replace(/[\0-\x7f]/g, "");
  // One damaged letter does not make a UTF-8 file something else.
  if (letters.replaceAll("\uFFFD", "").length >= letters.length * 0.8) return { encoding: "utf-8" };
  const declared = /^\s*<\?xml[^>]+encoding=["'](?!utf)([\w-]+)/i.exec(head.toString("latin1", 0, 200))?.[1];
  const name = (declared ?? chardet.detect(sample) ?? "").toLowerCase();
  // As in browsers, Latin-1 means its superset, which has the euro sign and curly quotes.
  const encoding = iconv.encodingExists(name) && !/^(?:ascii|utf-8|iso-8859-1)$/.test(name) ? name : "windows-1252";
  if (declared || encoding.startsWith("utf")) return { encoding };
  const words = iconv.decode(sample, encoding).match(/\S*[^\0-\x7f\s]\S*/g);
  return { encoding, guessedWords: [...new Set(words)].slice(0, 3).join(" ") };
}

/** Links, markup and English headers would drown them, and the first may come anywhere in a large file. */
async function cellsBeyondAscii(file: string): Promise<Buffer> {
  let sample = "";
  for await (const chunk of createReadStream(file, { highWaterMark: 1024 * 1024 }) as AsyncIterable<Buffer>) {
    const cells = isAscii(chunk) ? [] : chunk.toString("latin1").split(/[\n\r\t,;"<>]/);
    for (const cell of cells) if (/[\x80-\xff]/.test(cell)) sample += `${cell}    `;
    if (sample.length >= SAMPLE_BYTES) break;
  }
  return Buffer.from(sample.slice(0, SAMPLE_BYTES), "latin1");
}
