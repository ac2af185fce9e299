import type { Facts } from "@/lib/facts/facts";
import { mentionsOf, readText } from "@/lib/facts/read-text";
import { OCCASIONS } from "@/lib/taxonomy/occasions";
import { RELATIONSHIPS } from "@/lib/taxonomy/relationships";
import { memoise } from "@/lib/taxonomy/text/memo";
import type { GiftRequest } from "../request";
import type { Rule } from "./rule";

const SOLEMN = OCCASIONS.filter(({ solemn }) => solemn).map(({ id }) => id);

const namedIn = memoise(5000, (key) => {
  const [language = "", wish = ""] = key.split("\0");
  const text = readText(wish, language);
  return [
    ...mentionsOf(text, "person").map(({ relationship }) => relationship.key),
    ...mentionsOf(text, "occasion").map(({ id }) => id),
  ];
});

/** The people and occasions whose goods suit this request: a wish for a "mama necklace" makes that one welcome too. */
export function welcomeFor({ index, input, person: { relationship, gender }, occasion }: GiftRequest): string[] {
  const { segments = [], ideas = [], kinds = [], mustHave = [], query = "" } = input;
  const wished = [...segments, ...ideas, ...kinds, ...mustHave, query].flatMap((wish) =>
    namedIn(`${index.language}\0${wish}`),
  );
  const kin = RELATIONSHIPS.filter(({ key, bond, closeness }) =>
    closeness
      ? bond === relationship?.bond || (key === "partner" && relationship?.closeness === closeness)
      : gender !== undefined,
  );
  const fitting = [...kin, ...RELATIONSHIPS.filter(({ key }) => occasion?.shares.includes(key))].filter(
    (each) => (each.gender ?? gender) === (gender ?? each.gender),
  );
  const occasions = occasion
    ? [occasion.id, ...occasion.shares.filter((id) => OCCASIONS.some((each) => each.id === id))]
    : [];
  return [...new Set([...fitting.map(({ key }) => key), ...occasions, ...wished])];
}

/** Nothing that is addressed to another person, occasion or age. Where the request names none, such gifts only rank lower. */
export function addressedElsewhere(request: GiftRequest): Rule[] {
  const { index, input, person } = request;
  const { age, gender } = person;
  const welcome = welcomeFor(request);
  const [knowsBond, knowsOccasion] = [person.relationship?.closeness !== undefined, input.occasion !== undefined];
  const couldBe = (key: string): boolean => {
    const { closeness, gender: its, younger } = RELATIONSHIPS.find((each) => each.key === key) ?? {};
    if (gender && its && its !== gender) return false;
    return (
      !closeness ||
      (!knowsBond && (!person.isMinor || younger === true || closeness === "friend" || /sister|brother/.test(key)))
    );
  };
  const isElsewhere = ({ madeFor: { people, occasions } }: Facts): boolean =>
    (people.length > 0 && !people.some((key) => welcome.includes(key) || couldBe(key))) ||
    (occasions.length > 0 && !occasions.some((id) => welcome.includes(id) || (!knowsOccasion && !SOLEMN.includes(id))));

  const key = ["addressed", knowsBond, knowsOccasion, gender, person.isMinor, ...welcome] as const;
  const rules: Rule[] = [
    { because: "addressed", gifts: index.remember(key, () => index.giftsWhere(index.facts, isElsewhere)) },
  ];
  if (age === undefined) return rules;
  // The age given may be the one that they are now, or the one that they will be.
  const isOtherAge = ({ madeFor }: Facts): boolean =>
    madeFor.age !== null && madeFor.age !== Math.floor(age) && madeFor.age !== Math.floor(age) + 1;
  return [
    ...rules,
    { because: "addressed", gifts: index.remember(["birthday", age], () => index.giftsWhere(index.facts, isOtherAge)) },
  ];
}
