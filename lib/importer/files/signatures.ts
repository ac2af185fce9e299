import { open } from "node:fs/promises";
import type { ForeignKind } from "../refusals";

/** How files of each kind begin, read as Latin-1. */
const SIGNATURES: [ForeignKind | "zip" | "gzip", RegExp][] = [
  ["zip", /^PK(?:\x03\x04|\x05\x06)/],
  ["gzip", /^\x1f\x8b/],
  ["pdf", /^\s*%PDF-/],
  [
    "picture",
    /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|BM.{4}\0{4}|.{4}ftyp(?:hei|avi|mif)|8BPS)/s,
  ],
  ["media", /^(?:ID3[\x02-\x04]|OggS\0|fLaC|RIFF.{4}(?:WAVE|AVI)|\0.{3}ftyp|\x1aE\xdf\xa3)/s],
  ["old_workbook", /^\xd0\xcf\x11\xe0/],
  ["document", /^\{\\rtf/],
  ["archive", /^(?:Rar!\x1a|7z\xbc\xaf|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|.{257}ustar[\0 ])/s],
  ["database", /^SQLite format 3/],
  ["binary", /^(?:\x7fELF|MZ\x90)/],
];

export function kindOf(head: Buffer): (typeof SIGNATURES)[number][0] | undefined {
  const start = head.toString("latin1", 0, 512);
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
}

export async function readHead(file: string, bytes: number): Promise<Buffer> {
  const handle = await open(file);
  try {
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(bytes), 0, bytes, 0);
    return buffer.subarray(0, bytesRead);
  } finally {
    await handle.close();
  }
}
