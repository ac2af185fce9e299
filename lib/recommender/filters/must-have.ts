import { languageOf } from "@/lib/contracts/language";
import { claims } from "@/lib/facts/claims";
import { readText, type Text } from "@/lib/facts/read-text";
import { type Entry, entriesIn } from "@/lib/taxonomy/glossary";
import { exclusionNames, EXCLUSIONS } from "@/lib/taxonomy/substances";
import { grammarOf } from "@/lib/taxonomy/vocabulary";
import type { GiftIndex } from "../index/gift-index";
import type { GiftSet } from "../index/gift-set";
import { FIELDS } from "../index/postings";
import type { GiftRequest } from "../request";
import { likeliestLanguage, type PhraseWord, readPhrase, withoutFillers } from "../search/phrase";
import { SURENESS } from "../search/spellings";
import { alternatives } from "../wishes";
import { choiceOf, hasWords } from "./options";
import type { Rule } from "./rule";

interface Evidence {
  words: PhraseWord[];
  inText: GiftSet;
  /** The gifts that have it as an option of some variant. */
  inOptions: GiftSet;
  /** Set for a colour or a metal, of which a variant has only one. */
  shade: Entry | undefined;
}

const DIETS = ["vegan", "vegetarian", "halal", "kosher"];
/** A note is a model's opinion, and bears nothing out. */
const TEXT = FIELDS.filter((field) => field !== "option" && field !== "note");

/** The gifts of which some variant may bear it out. */
export function giftsWith(request: GiftRequest, wanted: string): GiftSet {
  const { inText, inOptions } = evidenceFor(request, wanted);
  return request.index.noGifts().addAll(inText, inOptions);
}

function evidenceFor({ index, language }: GiftRequest, wanted: string): Evidence {
  return index.remember(["evidence", language, wanted], () => {
    const least = grammarOf(index.language).compounds ? SURENESS.opensCompound : SURENESS.endsCompound;
    const spoken = likeliestLanguage(wanted, index.language, language);
    const words = withoutFillers(readPhrase(index, wanted, spoken, least));
    const shade = words.map(({ entry }) => entry).find((entry) => entry?.type === "colour" || entry?.type === "metal");
    const inTitle = index.postings.holding(words, ["title", "aside"]);
    const inText = index.postings.holding(words, TEXT).without(belying(index, readText(wanted, spoken)));
    // A "Black Vase" is not blue, whatever flowers its description has in mind.
    const borneOut = shade ? inText.without(titledInAnyShade(index, shade.type).without(inTitle)) : inText;
    return {
      words,
      shade,
      inText: borneOut,
      inOptions: index.postings.holding(words, ["option"]),
      bytes: 2 * inText.bytes,
    };
  });
}

/** "Gluten free" and "vegan" are promises, which the facts have to keep: "not gluten free" has the words too. */
function belying(index: GiftIndex, wanted: Text): GiftSet {
  const lacked = claims(wanted);
  const ruledOut = [
    ...lacked,
    ...exclusionNames
      .allNamed(wanted.tokens, [languageOf(wanted.language)])
      .flatMap((id) => (DIETS.includes(id) && EXCLUSIONS[id]) || []),
  ];
  if (ruledOut.length === 0) return index.noGifts();
  return index.giftsWhere(
    index.facts,
    ({ contains, mayContain }) =>
      contains.some((id) => ruledOut.includes(id)) || mayContain.some((id) => lacked.includes(id)),
  );
}

function titledInAnyShade(index: GiftIndex, type: Entry["type"]): GiftSet {
  return index.remember(["shades", type], () => {
    const names = entriesIn(index.language, "same").filter(([, entry]) => entry.type === type);
    const phrases = names.map(([name]) => readPhrase(index, name, index.language, SURENESS.endsCompound));
    return index.noGifts().addAll(...phrases.map((words) => index.postings.holding(words, ["title", "aside"])));
  });
}

/** An option that says otherwise wins over the text. */
function bearsOut(
  index: GiftIndex,
  { words, inText, inOptions, shade }: Evidence,
  variant: number,
  gift: number,
): boolean {
  if (!inText.has(gift) && !inOptions.has(gift)) return false;
  const choice = choiceOf(index, variant);
  if (inOptions.has(gift)) return hasWords(choice, words);
  const isOtherShade = choice.qualities.some(({ type }) => type === shade?.type);
  const isOtherValue =
    words.length > 1 &&
    choice.options.some(({ name }) =>
      words.some(({ spellings }) => spellings.some(({ terms }) => name.at(-1) === terms[0])),
    ) &&
    words.some(({ text }) => /\d|^\w{1,3}$/.test(text));
  return !isOtherShade && !isOtherValue;
}

export function lacking(request: GiftRequest): Rule[] {
  const { index, input, language } = request;
  return (input.mustHave ?? []).map((wanted) => ({
    because: "mustHave",
    variants: index.remember(["lacking", language, wanted], () => {
      const ways = alternatives(wanted).map((each) => evidenceFor(request, each));
      return index.variantsWhere((variant, gift) => !ways.some((way) => bearsOut(index, way, variant, gift)));
    }),
  }));
}
