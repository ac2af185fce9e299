import { isAscii } from "node:buffer";
import { createReadStream } from "node:fs";
import chardet from "chardet";
import iconv from "iconv-lite";

const SAMPLE_BYTES = 64 * 1024;

const BYTE_ORDER_MARKS: [string, RegExp][] = [
  ["utf-32le", /^\xff\xfe\0\0/],
  ["utf-32be", /^\0\0\xfe\xff/],
  ["utf-16le", /^\xff\xfe|^(?:[^\0][\0-\x04]){8}/],
  ["utf-16be", /^\xfe\xff|^(?:[\0-\x04][^\0]){8}/],
];

/**
 * Encodings whose text is runs of high bytes, each with the letters that everyday text in it is made of. A wrong
 * decoding gives rare letters, mixed case and signs, so the share of everyday ones tells them apart.
 */
const SCRIPT_ENCODINGS: [string, RegExp][] = [
  ["windows-1251", /[А-ЯЁІЇЄ]?[а-яёіїєґ]+|(?<![а-я])[А-ЯЁ]{2,}(?![а-я])|[«»№–—]/g],
  ["shift_jis", /[\u3000-\u30FF\u4E00-\u9FFF\uFF01-\uFF5E]/g],
  ["euc-kr", /[\uAC00-\uD7A3]/g],
  ["gb18030", /[\u3000-\u303F\u4E00-\u9FFF\uFF01-\uFF5E]/g],
  ["euc-jp", /[\u3000-\u30FF\u4E00-\u9FFF\uFF01-\uFF5E]/g],
  ["big5", /[\u3000-\u303F\u4E00-\u9FFF\uFF01-\uFF5E]/g],
  ["koi8-r", /[А-ЯЁ]?[а-яё]+/g],
  ["windows-1253", /[Α-ΩΆ-Ώ]?[ά-ώ]+/g],
  ["windows-1255", /[א-ת]/g],
  ["windows-1256", /[\u0621-\u064A]/g],
];

/** The encoding of a text file: by its byte-order mark, as UTF-8 if it reads as that, else by its words. */
export async function detectEncoding(file: string, head: Buffer): Promise<string> {
  const start = head.toString("latin1", 0, 200);
  const marked = BYTE_ORDER_MARKS.find(([, mark]) => mark.test(start))?.[0];
  if (marked) return marked;
  const sample = await foreignWords(file);
  const asUtf8 = sample.toString("utf8");
  // One damaged letter does not make a UTF-8 file something else.
  if (count(asUtf8, /\uFFFD/g) * 4 <= count(asUtf8, /[^\0-\x7f\uFFFD]/g)) return "utf-8";
  const declared = /^\s*<\?xml[^>]+encoding=["']([\w-]+)/.exec(start)?.[1];
  if (declared && !/^(?:utf|iso-8859-1$)/i.test(declared) && iconv.encodingExists(declared)) return declared;
  const bytes = sample.toString("latin1");
  // A Latin alphabet has a high byte here and there; other scripts have runs of them, or Shift JIS's pairs.
  const inRuns = count(bytes, /[\x80-\xff]{4,}|(?<![a-z])(?:[\x81-\x9f][\x40-\xfc]){2,}/g);
  return (inRuns * 2 > count(bytes, /[\x80-\xff]/g) && scriptEncoding(sample)) || latinEncoding(sample);
}

/** The words that are not ASCII, which may begin anywhere in a large file. */
async function foreignWords(file: string): Promise<Buffer> {
  let words = "";
  for await (const chunk of createReadStream(file, { highWaterMark: 1024 * 1024 }) as AsyncIterable<Buffer>) {
    if (isAscii(chunk)) continue;
    const all = chunk
      .toString("latin1")
      .replace("\xef\xbb\xbf", "")
      .split(/[\0-\x2f;<>]+/);
    words += `${all.filter((word) => /[\x80-\xff]/.test(word)).join(" ")} `;
    if (words.length > SAMPLE_BYTES) break;
  }
  return Buffer.from(words.slice(0, SAMPLE_BYTES), "latin1");
}

function scriptEncoding(sample: Buffer): string | undefined {
  const guesses = chardet.analyse(sample);
  const [best] = SCRIPT_ENCODINGS.map(([name, everyday]) => {
    const text = iconv.decode(sample, name);
    const share = count(text, everyday) / count(text, /[^\0-\x7f]/g);
    const confidence = guesses.find((guess) => guess.name.toLowerCase() === name)?.confidence ?? 0;
    // Capitals in the middle of words betray a two-byte script read as Cyrillic or Greek.
    const jumbled = count(text, /[а-яά-ώ][А-ЯΑ-Ω]/g) / text.length;
    return { name, score: share - jumbled * 2 + (confidence > 10 ? confidence / 400 : 0) };
  }).sort((one, other) => other.score - one.score);
  return best && best.score > 0.7 ? best.name : undefined;
}

/** Windows-1252, unless reading it so puts signs or rare letters inside words and another code page does not. */
function latinEncoding(sample: Buffer): string {
  const oddities = (name: string): number =>
    count(
      iconv.decode(sample, name),
      /\uFFFD|(?<=\p{L})[ƒ†‡ˆ‰‹›¡¢£¤¥¦§¨ª¬¯±³µ¶¸¹¼½¾¿„‚˜Ÿ](?=\p{L})|(?<=\p{Ll})[ŽŠÀ-Þ]|[ðþý]/gu,
    );
  const western = oddities("windows-1252");
  const [best] = ["windows-1250", "windows-1254", "macintosh"]
    .map((name) => ({ name, odd: oddities(name) }))
    .sort((one, other) => one.odd - other.odd);
  if (best && best.odd * 2 < western) return best.name;
  const [guess] = chardet.analyse(sample);
  return guess && sample.length > 300 && guess.confidence > 25 && /1250|8859-2/.test(guess.name)
    ? "windows-1250"
    : "windows-1252";
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.join("").length ?? 0;
}
