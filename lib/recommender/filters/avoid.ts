import { hasCue, isCue, mentionsOf, outermost, readText, type Text } from "@/lib/facts/read-text";
import { readTitle } from "@/lib/facts/read-title";
import { glossary, groupNames } from "@/lib/taxonomy/glossary";
import { GOODS, isEdible } from "@/lib/taxonomy/goods";
import { type Interest, interestLabel } from "@/lib/taxonomy/interests";
import { resolveSegment } from "@/lib/taxonomy/resolve";
import { EXCLUSIONS, exclusionNames, hazardWords } from "@/lib/taxonomy/substances";
import { languagesFor } from "@/lib/taxonomy/text/name-matcher";
import { meantBy } from "@/lib/taxonomy/text/slips";
import { covers, tokenise, wordsAt } from "@/lib/taxonomy/text/tokens";
import { words as plainWords } from "@/lib/taxonomy/text/words";
import type { GiftIndex } from "../index/gift-index";
import type { GiftSet } from "../index/gift-set";
import { type Field, FIELDS, type Word } from "../index/postings";
import type { GiftRequest } from "../request";
import { likelyLanguages, readPhrase, withoutFillers } from "../search/phrase";
import { SURENESS } from "../search/spellings";
import { interestMatches } from "../search/widen";
import { type Choice, hasWords, variantsWith } from "./options";
import type { Rule } from "./rule";

/** What one entry of `avoid` rules out. */
interface Exclusion {
  item: string;
  /** Substances, groups of goods and kinds. */
  ids: string[];
  /** The hazards of which a gift has to be known to be free. */
  hazards: string[];
  phrases: Word[][];
  gifts: GiftSet;
}

const NAME: Field[] = ["title", "aside", "category", "tag"];
/** Someone who avoids one nut or one shellfish is likely allergic. Someone who avoids cheese may only dislike it. */
const AVOIDED_AS_A_WHOLE = ["nuts", "seafood"];
/** A gift that suits an interest less than this only mentions it. */
const ABOUT_IT = 0.35;
/** Next to no text claims to be free of this one, so it stays in doubt for all food that states no allergens. */
const ANY_ALLERGEN = "sulphites";

export function avoided(request: GiftRequest): Rule[] {
  const { index, input, language } = request;
  const items = (input.avoid ?? []).flatMap((entry) =>
    index.remember(["avoided items", language, entry], () => itemsOf(entry, request)),
  );
  const exclusions = items.map((item) =>
    index.remember(["avoid", language, item], () => {
      const exclusion = exclusionOf(item, request);
      return { ...exclusion, bytes: exclusion.gifts.bytes };
    }),
  );
  return exclusions.flatMap(({ item, ids, hazards, phrases, gifts }): Rule[] => {
    const isChosen = (choice: Choice): boolean =>
      choice.options.length > 0 &&
      (choice.contains.some((id) => ids.includes(id)) || phrases.some((words) => hasWords(choice, words)));
    return [
      { because: "avoid", gifts },
      { because: "avoid", variants: variantsWith(index, ["avoid", language, item], isChosen) },
      ...hazards.map((hazard) => inDoubt(index, hazard)),
    ];
  });
}

/** Unknown means out, unless the card's own variant is one without it. */
function inDoubt(index: GiftIndex, hazard: string): Rule {
  const variants = index.remember(["may contain", hazard], () => {
    const doubtful = index.giftsWhere(index.facts, ({ mayContain }) => mayContain.includes(hazard));
    const free = variantsWith(index, ["free of", hazard], ({ freeOf }) => freeOf.includes(hazard));
    return index.variantsWhere((variant, gift) => doubtful.has(gift) && !free.has(variant));
  });
  return { because: "unknown", variants };
}

/** The entry itself and each thing that it lists, without the "no" of "no nuts or gluten". */
function itemsOf(entry: string, { index, language }: GiftRequest): string[] {
  const items = likelyLanguages(entry, language, index.language).flatMap((each) => {
    const text = readText(entry, each);
    const isLink = (start: number): boolean =>
      text.tokens[start]?.script === "sign" ||
      text.mentions.some(
        (cue) =>
          isCue(cue, "and", "denyNext", "denyLast", "allergy") &&
          covers(cue, { start, end: start + 1 }) &&
          !mentionsOf(text, "substance").some((name) => covers(name, cue)),
      );
    const cuts = [-1, ...text.tokens.flatMap((_, at) => (isLink(at) ? at : [])), text.tokens.length];
    const parts = cuts
      .slice(1)
      .flatMap((end, at) =>
        end > (cuts[at] as number) + 1 ? wordsAt(text, { start: (cuts[at] as number) + 1, end }) : [],
      );
    return hasCue(text, "allergy") ? [...parts, entry] : parts;
  });
  return [...new Set(items.flatMap((item) => [item, respelt(item, language)]))];
}

/** "No alcohl" would otherwise rule out next to nothing, while the shopper sees it among their exclusions. */
function respelt(item: string, language: GiftRequest["language"]): string {
  const listed = [...hazardWords(language), ...hazardWords("en")];
  return item.replace(/\p{L}+/gu, (word) => {
    const { tokens } = tokenise(word);
    return (!glossary.named(tokens, languagesFor(tokens, language)) && meantBy(word.toLowerCase(), listed)) || word;
  });
}

function exclusionOf(item: string, { index, language }: GiftRequest): Exclusion {
  const { tokens } = tokenise(item);
  const expected = likelyLanguages(item, language, index.language);
  const isKnownIn = (each: string): boolean => glossary.named(tokens, [each]) !== undefined;
  const likely =
    expected.some(isKnownIn) || tokens.length < 2
      ? expected
      : [...expected, ...languagesFor(tokens, language).filter(isKnownIn)];
  // An exclusion is heard in any language, since missing one costs more than hearing one too many.
  const all = [...new Set([...likely, ...languagesFor(tokens, language)])];
  const heard = [likely, all]
    .map((languages) => languages.map((each) => substancesIn(readTitle(item, each))))
    .map((each) => each.flat());
  const substances = heard.find((each) => each.length > 0) ?? [];
  const diets = exclusionNames.allNamed(tokens, languagesFor(tokens, language)).flatMap((id) => EXCLUSIONS[id] ?? []);
  const ids = [...substances.map(({ id }) => id), ...diets, ...groupNames.allNamed(tokens, likely)];
  const isAllergy = likely.some((each) => hasCue(readText(item, each), "allergy"));

  // The facts know a walnut table from a walnut cake, which the words alone do not.
  const isSettled = diets.length > 0 || substances.some(({ isWhole }) => isWhole);
  const phrases = isSettled
    ? []
    : likely.map((each) => withoutFillers(readPhrase(index, item, each, SURENESS.opensCompound)));
  const stated = plainWords(item).join(" ");
  const gifts = index.giftsWhere(
    index.facts,
    ({ contains, allergens }) =>
      contains.some(
        (id) => ids.includes(id) || phrases.some((words) => words.length === 1 && words[0]?.entry?.id === id),
      ) ||
      (allergens?.value.some((each) => ` ${plainWords(each).join(" ")}`.includes(` ${stated}`)) ?? false),
  );
  for (const words of phrases) gifts.addAll(holders(index, words));
  for (const interest of isSettled ? [] : interestsNamed(item, phrases, language)) {
    interestMatches(index, interest).forEach((gift, score) => score >= ABOUT_IT && gifts.add(gift));
  }
  const hazards = ids.filter((id) => index.facts.values.some(({ mayContain }) => mayContain.includes(id)));
  // With an allergy to something that we do not know, any food that states no allergens is in doubt.
  return { item, ids, hazards: isAllergy && ids.length === 0 ? [ANY_ALLERGEN] : hazards, phrases, gifts };
}

/** "Real leather" is about leather. In "leather shoes" it is only a quality of the shoes, which an allergen never is. */
function substancesIn(
  title: Text & { head: { start: number; end: number } | undefined },
): { id: string; isWhole: boolean }[] {
  const named = mentionsOf(title, "substance").filter(
    ({ as, substance }) => as === "names" || (as === "hints" && AVOIDED_AS_A_WHOLE.includes(substance.id)),
  );
  return outermost(named).flatMap((mention) => {
    const { id, hazard } = mention.substance;
    const describesThing = title.head !== undefined && !covers(mention, title.head) && !covers(title.head, mention);
    const isExcused = mentionsOf(title, "substance").some((other) => other.as === "unless" && covers(other, mention));
    return (describesThing && hazard !== "allergen") || isExcused ? [] : { id, isWhole: mention.as === "names" };
  });
}

/** "Comes in pink and blue" must not rule out the blue one, and a description names other products only in passing. */
function holders({ postings }: GiftIndex, words: ReturnType<typeof readPhrase>): GiftSet {
  const entry = words[0]?.entry;
  const isThing = entry?.type === "kind" && !isEdible(GOODS[entry.group]);
  const inTitle = postings.holding(words, ["title", "aside"]);
  const elsewhere = postings.holding(
    words,
    isThing ? ["category"] : FIELDS.filter((field) => field !== "option" && field !== "note"),
  );
  return inTitle.addAll(
    postings
      .holding(words, NAME, { namesIt: isThing })
      .addAll(elsewhere)
      .without(postings.holding(words, ["option"])),
  );
}

/** "Football" rules out an interest. "Cookbook" rules out one kind of product, though it points to an interest. */
function interestsNamed(
  item: string,
  phrases: ReturnType<typeof readPhrase>[],
  language: GiftRequest["language"],
): Interest[] {
  const { interests, rest } = resolveSegment(item, language);
  const isThing = phrases.some((words) => words[0]?.entry !== undefined);
  const isLabel = (interest: Interest): boolean =>
    interestLabel(interest, language).toLowerCase() === item.toLowerCase();
  return rest.length > 0 || interests.length > 1 || (isThing && !interests.some(isLabel)) ? [] : interests;
}
