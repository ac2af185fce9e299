import { isAscii } from "node:buffer";
import { createReadStream } from "node:fs";
import chardet from "chardet";
import iconv from "iconv-lite";

const SAMPLE_BYTES = 64 * 1024;

/** UTF-8 if the file reads as that; else what its XML declaration says, or what chardet makes of it. */
export async function detectEncoding(file: string, head: Buffer): Promise<string> {
  const sample = await cellsBeyondAscii(file);
  const letters = sample.toString().replace(/[\0-\x7f]/g, "");
  // One damaged letter does not make a UTF-8 file something else.
  if (letters.replaceAll("\uFFFD", "").length >= letters.length * 0.8) return "utf-8";
  const declared = /^\s*<\?xml[^>]+encoding=["'](?!utf)([\w-]+)/i.exec(head.toString("latin1", 0, 200))?.[1];
  const name = (declared ?? chardet.detect(sample) ?? "").toLowerCase();
  // As in browsers, Latin-1 means its superset, which has the euro sign and curly quotes.
  return iconv.encodingExists(name) && !/^(?:ascii|utf-8|iso-8859-1)$/.test(name) ? name : "windows-1252";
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
