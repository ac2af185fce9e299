import { Parser } from "htmlparser2";
import { clip } from "@/lib/contracts/text";
import { TEXT_LIMITS } from "../limits";

const BLOCKS =
  "address article aside blockquote br center dd details div dl dt figcaption figure footer h1 h2 h3 h4 h5 h6 header " +
  "hr li main nav ol p pre section summary table tbody tfoot thead tr ul";
const UNSHOWN = "audio button canvas form head iframe noscript object script select style svg template textarea video";
const INLINE =
  "a abbr b big body cite code del em embed font html i img input ins label link mark meta o:p picture s small " +
  "source span strike strong sub sup td th title u wbr";

const BLOCK_TAGS = new Set(BLOCKS.split(" "));
const UNSHOWN_TAGS = new Set([...UNSHOWN.split(" "), "title"]);
// Only real tags count, so that "Mug <large>" and "<3" stay as they were typed.
const TAG = new RegExp(
  `<(?:!--|![a-z[]|/[a-z][\\w:-]*>|(?:${`${BLOCKS} ${UNSHOWN} ${INLINE}`.replaceAll(" ", "|")})(?:/?>|[\\s/][^<>]*[>=]))`,
  "i",
);
const ENTITY = /&(?:[a-z][a-z0-9]{1,30}|#\d{1,7}|#x[\da-f]{1,6});/gi;
const SHORTCODE = /\[\/?(?:vc_|et_pb_|fusion_|av_|ux_|caption|gallery|embed|video|audio|elementor)[^[\]]*\]/g;
const TERMINAL_COLOUR = /\p{Cc}\[[\d;]*m/gu;
// Joiners stay, since emoji and Persian are spelt with them.
const INVISIBLE = /(?![\t\n\r\v\f\u200C\u200D\uFE0F])[\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}\uFFF9-\uFFFB]/gu;
const STRAY_JOINER = /(?<=^|[\0-\u052F])[\u200C\u200D]+|(?<=[\u200C\u200D\uFE0F])\uFE0F+|(?<=\u200D)\u200D+/g;
/** Tills and old systems write Japanese so; shoppers do not. */
const HALF_WIDTH_KANA = /[\uFF61-\uFF9F]+/g;
const PLAIN_ASCII = /^[ -%'-;=-Z^-~]*$/;
/** Feeds often escape their HTML twice, and now and then three times. */
const MOST_ESCAPES = 4;

/** The HTML parser's work grows with the square of the tags that are open at once. */
export class TooManyOpenTags extends Error {}

/** Text without markup or invisible characters, keeping its paragraphs. */
export function cleanText(text: string): string {
  const lines = withoutMarkup(text).split(/[\n\r\v\f\u2028\u2029]+/);
  return lines.map(squeeze).filter(Boolean).join("\n");
}

/** The same on one line, for titles and labels. */
export function cleanLine(text: string, most: number): string {
  try {
    return clip(squeeze(withoutMarkup(text)), most);
  } catch (error) {
    if (!(error instanceof TooManyOpenTags)) throw error;
    return clip(squeeze(visible(text).replace(/<[^<>]*>|[<>]/g, "")), most);
  }
}

/** For prices and links, in which `<` and `&` are no markup. */
export function cleanCode(text: string): string {
  return squeeze(visible(text));
}

/** Spreadsheets keep digits as text with an apostrophe, and some tools save 12 as 12.0. */
export function cleanId(text: string): string {
  return cleanCode(text)
    .replace(/^'(?=\d)/, "")
    .replace(/^(\d+)\.0$/, "$1");
}

/** A word or header with case, accents, width, spacing and punctuation set aside, for looking it up. */
export function keyOf(text: string): string {
  return normalised(text, "NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036F]|[^\p{L}\p{N}\p{M}]/gu, "");
}

/** Putting a run of accents in order takes quadratic time, so a run keeps only the 30 that Unicode calls safe. */
export function normalised(text: string, form: "NFC" | "NFKC" | "NFKD"): string {
  if (!/[^\0-\x7f]/.test(text)) return text;
  return text.replace(/([\p{M}\uFF9E\uFF9F]{30})[\p{M}\uFF9E\uFF9F]+/gu, "$1").normalize(form);
}

/** The keys of a list written as "one|two|three". */
export function keysOf(words: string): string[] {
  return words.split("|").map(keyOf);
}

function squeeze(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

function visible(text: string): string {
  if (PLAIN_ASCII.test(text)) return text;
  const shown = text.replace(TERMINAL_COLOUR, "").replace(INVISIBLE, "").replace(STRAY_JOINER, "");
  return normalised(shown, "NFC").replace(HALF_WIDTH_KANA, (kana) => kana.normalize("NFKC"));
}

function withoutMarkup(source: string): string {
  if (PLAIN_ASCII.test(source)) return source;
  let text = visible(source);
  for (let round = 0; round < MOST_ESCAPES; round++) {
    const next = TAG.test(text) ? textOfHtml(text) : text.replace(ENTITY, textOfHtml);
    if (next === text) break;
    text = visible(next);
  }
  return text.replace(SHORTCODE, " ");
}

function textOfHtml(html: string): string {
  let text = "";
  const hiding: boolean[] = [];
  const separate = (tag: string): void => {
    if (BLOCK_TAGS.has(tag)) text += "\n";
    else if (tag === "td" || tag === "th") text += " ";
  };
  new Parser({
    onopentag(tag, attributes) {
      const unshown =
        UNSHOWN_TAGS.has(tag) || "hidden" in attributes || /display\s*:\s*none/i.test(attributes.style ?? "");
      if (hiding.push(unshown || hiding.at(-1) === true) > TEXT_LIMITS.openTags) throw new TooManyOpenTags();
      separate(tag);
    },
    onclosetag(tag) {
      hiding.pop();
      separate(tag);
    },
    ontext(piece) {
      if (!hiding.at(-1)) text += piece;
    },
  }).end(html);
  return text;
}
