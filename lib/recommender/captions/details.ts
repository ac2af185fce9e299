import type { Language } from "@/lib/contracts/language";
import { isCue, isDenied, type Mention, mentionsOf, type Text } from "@/lib/facts/read-text";
import { nounsOf, type Title } from "@/lib/facts/read-title";
import { covers, type Span, wordsAt } from "@/lib/taxonomy/text/tokens";
import { normalise } from "@/lib/taxonomy/text/words";
import type { GiftText, Passage, ShopText, Sign } from "./gift-text";
import { inSentence } from "./name";

const [LONGEST_FEATURE, LONGEST_QUOTE] = [50, 90];
/** After a comma, no more words than this are the next item of a list. */
const LIST_ITEM = 4;
/** An opening of fewer words is a remark, such as "Dishwasher safe". */
const SHORTEST_OPENING = 4;
const BARE_NAME = 3;
/** A material that is named later than the first sentence is as likely that of the box. */
const LOOKS = ["colour", "motif"];
const FINISHES = ["colour", "metal", "material"];
/** Quotes, brackets and shouting sit badly in a sentence of ours. */
const UNQUOTABLE = /["“”„«»()]|\p{Lu}{3} \p{Lu}{3}/u;

/** What a gift comes with, in its own words: "with weighted pieces". The one that holds `sign` is preferred. */
export function featureOf(
  shop: ShopText,
  gift: GiftText,
  language: Language,
  name: string,
  sign: Sign | undefined,
): { words: string; holdsSign: boolean } | undefined {
  const { title, sentences } = gift;
  const features = [title, ...sentences.slice(0, 1)].flatMap((passage) => {
    const { text, terms } = passage;
    const links = text.mentions.filter((link) => isCue(link, "feature") && !isDenied(text, link));
    if (text.language !== language || links.length === 0) return [];
    const nouns = nounsOf(text).filter(({ group }) => group === title.text.head?.group);
    return links.flatMap((link) => {
      const span = { start: link.start, end: clauseEnd(text, link.end, true) };
      const told = terms.filter((term) => covers(span, term));
      // "Serve it with wine" is no feature, so in a description the link has to follow the gift's own noun.
      const isOwn = passage === title || nouns.some(({ end }) => end === link.start);
      // "With golden, velvety skin" goes on after its comma.
      const isWhole = passage === title || told.length > 1 || text.tokens[span.end]?.text !== ",";
      const isNews = told.some(({ term }) => !normalise(name).includes(term));
      const words = passage === title ? inSentence(shop, gift, span).words : wordsAt(text, span);
      return isOwn && isWhole && isNews && words.length <= LONGEST_FEATURE && !nouns.some((noun) => covers(span, noun))
        ? { words: words.replace(/^./, normalise), holdsSign: sign?.passage === passage && covers(span, sign) }
        : [];
    });
  });
  return features.find(({ holdsSign }) => holdsSign) ?? features[0];
}

/** The colour or material that a title adds after its name: the "black resin" of "Pill Box: Black Resin". */
export function finishOf(shop: ShopText, gift: GiftText, language: Language): string | undefined {
  const { text, terms } = gift.title;
  const qualities = mentionsOf(text, "quality").filter(({ entry }) => FINISHES.includes(entry.type));
  const isFinish = (part: Span): boolean =>
    terms.every((term) => !covers(part, term) || qualities.some((each) => covers(each, term)));
  const part = text.parts.find(
    (each) =>
      each.role === "tail" &&
      isPause(text, each.start - 1) &&
      qualities.some((quality) => covers(each, quality)) &&
      isFinish(each),
  );
  return part && text.language === language ? inSentence(shop, gift, part).words : undefined;
}

/**
 * The first sentence of a description that adds a material, a colour or a motif to the title. Mere praise is quoted
 * only where the title tells next to nothing.
 */
export function openingOf({ text: title, terms: named }: Passage<Title>, sentences: Passage[]): string | undefined {
  const isBare = named.length <= BARE_NAME || mentionsOf(title, "quality").length === 0;
  for (const [at, sentence] of sentences.entries()) {
    const { text, terms } = sentence;
    const quote = terms.length >= SHORTEST_OPENING && quoteOf(sentence, title);
    const isDetail = (mention: Mention<"quality">): boolean =>
      (at === 0 ? mention.entry.type !== "style" : LOOKS.includes(mention.entry.type)) &&
      !mentionsOf(title, "quality").some(({ entry }) => entry === mention.entry);
    const details = mentionsOf(text, "quality").filter(isDetail);
    if (quote && ((at === 0 && isBare) || details.some((each) => quote.includes(wordsAt(text, each))))) return quote;
  }
  return undefined;
}

/** Some words of a description in their sentence, else their clause, else with their noun: the first that is short. */
export function quoteOf({ text, terms }: Passage, title: Text, around?: Span): string | undefined {
  const nouns = nounsOf(text);
  // The "Design:" of "Design: a tall round cake" is only a heading.
  const colon = text.tokens.findIndex((token, at) => token.text === ":" && at <= (around?.start ?? LIST_ITEM));
  let start = around?.start ?? colon + 1;
  while (start > 0 && !isPause(text, start - 1)) start--;
  while (text.mentions.some((each) => each.start === start && isCue(each, "and"))) start++;
  const clause = { start, end: clauseEnd(text, around?.end ?? start) };
  const isListing = text.tokens[clause.end]?.text === "," && clauseEnd(text, clause.end + 1) - clause.end <= LIST_ITEM;
  const noun =
    around && nouns.find((each) => covers(clause, each) && each.end >= around.start && each.start <= around.end + 1);
  const spans = [
    {
      start: colon + 1,
      end: text.tokens.findLastIndex((_, at) => !isPause(text, at) || text.tokens[at]?.text === ")") + 1,
    },
    ...(!isListing && (around || nouns.some((each) => covers(clause, each))) ? [clause] : []),
    ...(noun ? [{ start: Math.min(noun.start, around.start), end: Math.max(noun.end, around.end) }] : []),
  ];
  return spans
    .filter((span) => terms.filter((term) => covers(span, term)).length > 1)
    .map((span) => wordsAt(text, span))
    .find(
      (words) =>
        words.length <= LONGEST_QUOTE && !UNQUOTABLE.test(words) && !normalise(words).includes(normalise(title.source)),
    );
}

function clauseEnd(text: Text, from: number, stopsAtPurpose = false): number {
  let at = from;
  const isPurpose = (): boolean =>
    stopsAtPurpose && text.mentions.some((each) => each.start === at && isCue(each, "for"));
  while (at < text.tokens.length && !isPause(text, at) && !isPurpose()) at++;
  return at;
}

function isPause({ tokens }: Text, at: number): boolean {
  return tokens[at]?.script === "sign" && !/^(?:and|[+/]|\p{Sc})$/u.test(tokens[at]?.key ?? "");
}
