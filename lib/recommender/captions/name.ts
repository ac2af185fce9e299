import type { Language } from "@/lib/contracts/language";
import { clip } from "@/lib/contracts/text";
import { hasCue, isCue } from "@/lib/facts/read-text";
import type { Title } from "@/lib/facts/read-title";
import { recommenderMessages, type RecommenderMessages } from "@/lib/i18n/messages";
import { entryById, namesOf } from "@/lib/taxonomy/glossary";
import { FLAVOURS } from "@/lib/taxonomy/goods";
import { covers, type Span, wordsAt } from "@/lib/taxonomy/text/tokens";
import { normalise } from "@/lib/taxonomy/text/words";
import { grammarOf, knowsNounsOf } from "@/lib/taxonomy/vocabulary";
import type { Term } from "../index/terms";
import type { GiftText, ShopText } from "./gift-text";

/** In characters, since a Japanese token is only one. */
const LONGEST_NAME = 60;
/** A title of no more words than this, none of which we know as a product, is a model's name. */
const MODEL_NAME = 2;
const QUOTATION_MARKS = /(?<!\d)"|[“”„«»]/g;
/** "USB", the "A" of "Initial A", and "iPad". */
const SPELT_OUT = /^\p{Lu}{1,3}$|\p{Ll}\p{Lu}/u;

/** What a gift is, in the shopper's language: the noun phrase of its title, or else its kind, maker or category. */
export function nameOf(shop: ShopText, text: GiftText, language: Language, sign: Span | undefined): string {
  const t = recommenderMessages(language);
  const { withArticle = (name: string) => name } = grammarOf(language);
  const { title, vendor } = text;
  const isReadable = title.text.language === language;
  const isModel =
    !title.text.head &&
    title.text.parts.length <= 1 &&
    title.terms.length <= MODEL_NAME &&
    !title.text.mentions.some(({ is }) => is === "gear");
  const category = text.labels.findLast(({ field }) => field === "category")?.text;
  const kind = entryById(text.kind ?? "");
  const [label] = kind && knowsNounsOf(title.text.language) ? namesOf(kind, language).same : [];
  const isSaying = hasCue(title.text, "saying");
  const span = namingSpan(text, sign);
  if (isReadable && !isSaying && !(isModel && (category ?? label))) {
    const { words, isProper } = inSentence(shop, text, span);
    return withArticle(words, isProper);
  }

  const range = isModel && category?.language === language ? category : undefined;
  const what =
    label && !range && !(isSaying && isReadable)
      ? withArticle(label, false)
      : quoted(t, isSaying ? (title.text.source.split(/[,(|]/)[0] ?? "") : wordsAt(title.text, span));
  const made = isModel && vendor ? t("whatByMaker", { what, maker: clip(vendor, LONGEST_NAME) }) : what;
  return range ? t("whatInRange", { what: made, range: quoted(t, range.source) }) : made;
}

/** Someone else's words, in the quotation marks of the shopper's language. */
export function quoted(t: RecommenderMessages, words: string): string {
  return t("quoted", { words: clip(words.replace(QUOTATION_MARKS, "").trim(), LONGEST_NAME) });
}

/** The words of a title that say what it is: "The Heart Cake (8 inch)" is a heart cake. */
function namingSpan({ title: { text, terms } }: GiftText, sign: Span | undefined): Span {
  const runs = runsOf(text);
  const noun = text.head ?? sign;
  // The "Robot" of "Baby Nest | Robot" is its pattern.
  let { start, end } = runs.find((run) => noun && covers(run, noun) && run.end - run.start > 1) ??
    runs[0] ?? { start: 0, end: text.tokens.length };
  // "Pass for online yoga classes" needs its purpose.
  end = Math.max(end, text.parts.find((part) => part.role === "for" && sign && covers(part, sign))?.end ?? 0);
  const kept = [noun, ...text.parts.map(({ head }) => head)];
  const isSpare = (at: number): boolean =>
    start < end - 1 && !kept.some((each) => each && covers(each, { start: at, end: at + 1 }));
  const isLong = (): boolean => wordsAt(text, { start, end }).length > LONGEST_NAME;
  const isNumber = (at: number): boolean => text.tokens[at]?.script === "number";
  // An article, a link, a figure but that of "22-litre", its unit, or the letters of a part's number.
  const isLoose = (at: number): boolean =>
    (isNumber(at) && text.source[text.tokens[at]?.to ?? 0] !== "-") ||
    (isNumber(at - 1) && (text.tokens[at]?.text.length ?? 0) < 4) ||
    (isNumber(at + 1) && text.tokens[at]?.script === "word" && text.tokens[at]?.to === text.tokens[at + 1]?.from) ||
    !terms.some((term) => covers(term, { start: at, end: at + 1 }));
  while (isSpare(end - 1) && (isLong() || isLoose(end - 1))) end--;
  while (isSpare(start) && (isLong() || isLoose(start))) start++;
  return { start, end };
}

/** The stretches between punctuation and "with" or "for". "Salt and pepper mill in oak" is one. */
function runsOf({ parts, tokens, mentions }: Title): Span[] {
  const runs: Span[] = [];
  for (const { start, end, role } of parts) {
    const last = runs.at(-1);
    const isJoined =
      last?.end === start - 1 &&
      (tokens[last.end]?.key === "and" || mentions.some((each) => each.start === last.end && isCue(each, "and", "by")));
    if (last && isJoined) last.end = end;
    else if (role === "main" || runs.length === 0) runs.push({ start, end });
  }
  return runs;
}

/**
 * A title's words as a sentence would write them. Where a capital may mark a name, as in "Luna Moonstone Ring", they
 * stay as the shop wrote them.
 */
export function inSentence(
  { postings: { vocabulary } }: ShopText,
  { title: { text, terms }, sentences, vendor }: GiftText,
  span: Span,
): { words: string; isProper: boolean } {
  const written = wordsAt(text, span).replace(QUOTATION_MARKS, "");
  const { capitalNouns, titleCase } = grammarOf(text.language);
  const isCommon = (term: Term): boolean =>
    !SPELT_OUT.test(wordsAt(text, term)) &&
    (text.tokens[term.start]?.script === "number" ||
      text.mentions.some((each) => each.is !== "occasion" && covers(each, term)) ||
      vocabulary.common.has(vocabulary.numberOf(term.term) ?? -1));
  // "A sea salt & sage" would be no thing, since the name does not end in its noun.
  const isPlain = text.parts.some(
    (part) => part.head?.end === part.end && part.head.group !== FLAVOURS && covers(span, part.head),
  );
  if (titleCase && terms.every(isCommon) && (isPlain || span.start > 0))
    return { words: written.toLowerCase(), isProper: false };
  // The first word has a capital anyway, so it is a name only where the shop gives it one elsewhere too.
  const first = terms.find((term) => term.start === span.start);
  const elsewhere = [` ${vendor}`, ...sentences.map((sentence) => sentence.text.source)].join("");
  const opensWithName =
    first !== undefined &&
    !isCommon(first) &&
    (sentences.length === 0 || elsewhere.includes(` ${wordsAt(text, first)}`));
  const isProper = capitalNouns ?? (opensWithName || (titleCase === true && /\p{L}\p{Lu}|\s\p{Lu}/u.test(written)));
  return { words: isProper ? written : written.replace(/^.(?!\p{Lu})/u, normalise), isProper };
}
