import { clip } from "@/lib/contracts/text";
import { hasCue, isCue } from "@/lib/facts/read-text";
import type { Title } from "@/lib/facts/read-title";
import { entryById, namesOf } from "@/lib/taxonomy/glossary";
import { covers, type Span, wordsAt } from "@/lib/taxonomy/text/tokens";
import { grammarOf, knowsNounsOf } from "@/lib/taxonomy/vocabulary";
import type { GiftRequest } from "../request";
import type { GiftText } from "./gift-text";

/** In characters, since a Japanese token is only one. */
const LONGEST_NAME = 48;
/** A title of no more words than this, none of which we know as a product, is a model's name. */
const MODEL_NAME = 2;

/** What a gift is, in the shopper's language: the noun phrase of its title, or else its kind, maker or category. */
export function nameOf(request: GiftRequest, gift: number, text: GiftText, sign: Span | undefined): string {
  const { index, language, t } = request;
  const { withArticle = (name: string) => name } = grammarOf(language);
  const { title } = text;
  const isReadable = title.text.language === language;
  const isModel =
    !title.text.head &&
    title.text.parts.length <= 1 &&
    title.terms.length <= MODEL_NAME &&
    !title.text.mentions.some(({ is }) => is === "gear");
  const category = text.labels.findLast(({ field }) => field === "category")?.text;
  const kind = entryById(index.facts.at(gift).kind ?? "");
  const [label] = kind && knowsNounsOf(title.text.language) ? namesOf(kind, language).same : [];
  const isSaying = hasCue(title.text, "saying");
  if (isReadable && !isSaying && !(isModel && (category ?? label)))
    return withArticle(inSentence(request, text, namingSpan(text, sign)));

  const range = isModel && category?.language === language ? category : undefined;
  const what =
    label && !range && !(isSaying && isReadable)
      ? withArticle(label)
      : quoted(request, title.text.source.split(/[,(|]/)[0] ?? "");
  const { vendor } = index.records.get(gift);
  const made = isModel && vendor ? t("whatByMaker", { what, maker: clip(vendor, LONGEST_NAME) }) : what;
  return range ? t("whatInRange", { what: made, range: quoted(request, range.source) }) : made;
}

/** Someone else's words, in the quotation marks of the shopper's language. */
export function quoted({ t }: GiftRequest, words: string): string {
  return t("quoted", { words: clip(words.trim(), LONGEST_NAME) });
}

/** The words of a title that say what it is: "The Heart Cake (8 inch)" is a heart cake. */
function namingSpan({ title: { text, terms } }: GiftText, sign: Span | undefined): Span {
  const runs = runsOf(text);
  const noun = text.head ?? sign;
  let { start, end } = runs.find((run) => noun && covers(run, noun)) ??
    runs[0] ?? { start: 0, end: text.tokens.length };
  // "Pass for online yoga classes" needs its purpose.
  end = Math.max(end, text.parts.find((part) => part.role === "for" && sign && covers(part, sign))?.end ?? 0);
  const isSpare = (at: number): boolean => start < end - 1 && !(noun && covers(noun, { start: at, end: at + 1 }));
  const isLong = (): boolean => wordsAt(text, { start, end }).length > LONGEST_NAME;
  const isNumber = (at: number): boolean => text.tokens[at]?.script === "number";
  // An article, a link, a figure or its unit.
  const isLoose = (at: number): boolean =>
    isNumber(at) ||
    (isNumber(at - 1) && (text.tokens[at]?.text.length ?? 0) < 4) ||
    !terms.some((term) => covers(term, { start: at, end: at + 1 }));
  while (isSpare(end - 1) && ((isLong() && noun) || isLoose(end - 1))) end--;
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

/** A title's words as a sentence would write them. Only what the shop always capitalises is taken for a name. */
export function inSentence(
  { index }: GiftRequest,
  { title: { text, terms }, sentences }: GiftText,
  span: Span,
): string {
  const { source, tokens, language } = text;
  if (grammarOf(language).capitalNouns) return wordsAt(text, span);
  const { vocabulary } = index.postings;
  const description = sentences[0]?.text.source;
  const isTitleCase = !tokens.some((token) => token.text.length > 4 && source.startsWith(token.text, token.from));
  const words = tokens.slice(span.start, span.end).map(({ from, to, text: lower }, offset) => {
    const place = { start: span.start + offset, end: span.start + offset + 1 };
    const written = source.slice(from, to);
    const term = terms.find((each) => covers(each, place));
    const isKnown =
      !term ||
      vocabulary.common.has(vocabulary.numberOf(term.term) ?? -1) ||
      text.mentions.some((each) => each.is !== "occasion" && covers(each, place));
    const isPlain = written.slice(1) === lower.slice(1) && lower.length > 1;
    const mayBeName =
      description?.includes(` ${written}`) === true ||
      (isTitleCase && grammarOf(language).headLast ? !description : place.start > 0);
    const gap = offset > 0 ? source.slice(tokens[place.start - 1]?.to, from).replace(/\s+/g, " ") : "";
    return gap + ((isKnown && (isPlain || lower.length > 3)) || (isPlain && !mayBeName) ? lower : written);
  });
  return words.join("");
}
