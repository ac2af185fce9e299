import type { Gift } from "@/lib/catalog/gift";
import type { ShopContext } from "@/lib/catalog/storefront";
import type { Language } from "@/lib/contracts/language";
import type { Queries } from "@/lib/platform/database/database";

/** Words by which a product's name says that the buyer supplies something. */
const NAMES: Record<Language, string> = {
  en: "personali[sz]|\\bcustom|engrav|monogram|\\bnames?\\b|nameplate|\\binitials?\\b|your own|your (?:text|photo)",
  de: "personalisier|gravur|gravier|mit namen|namenskette|wunsch(?:text|name)|monogramm",
  es: "personaliza|grabad[oa]|con nombre|\\biniciales",
  fr: "personnalis|gravure|gravée?s?(?![a-z])|prénom|initiales?\\b",
  ja: "名入れ|名前入り|刻印|イニシャル|オーダーメイド",
  ru: "именн(?:ой|ая|ое|ые)|гравировк|с именем|персонализ",
};
const LOOKS_MADE_TO_ORDER = new RegExp(Object.values(NAMES).join("|"), "i");

/** What a description or a tag says of such a product. "Custom" and "engraved" alone say too little there. */
const TEXTS: Record<Language, string> = {
  en: "personali[sz](?:e|ed|ation)\\b|engravable|be engraved|with your (?:name|initials?|photo|text)",
  de: "personalisier|wunsch(?:text|name|gravur)|gravierbar",
  es: "personaliza(?:ble|do|da|ción)|se puede grabar",
  fr: "personnalis(?:able|é|ation|ez)|à graver",
  ja: "名入れ|刻印(?:可|でき)",
  ru: "гравировк|персонализ",
};
const SAYS_MADE_TO_ORDER = new RegExp(Object.values(TEXTS).join("|"), "i");
/** In a larger catalog only the names are read, so that Home stays quick. */
const MOST_READ_IN_FULL = 5000;

/** It is worked out once for each version. */
let known: { version: string; giftIds: string[] } | undefined;

/** The ids of gifts that sound personalised, and of which the merchant has yet to say what they need. */
export async function suggestedForText({ db, storefront }: ShopContext): Promise<string[]> {
  const { catalog } = await storefront();
  if (!catalog || catalog.isDemo) return [];
  const version = `${catalog.id} ${catalog.createdAt.getTime()}`;
  if (known?.version !== version) known = { version, giftIds: await findLikely(db, catalog.id) };
  const answers = await db.correction.findMany({
    where: { value: { contains: '"personalisation":' } },
    select: { giftId: true },
  });
  const answered = new Set(answers.map(({ giftId }) => giftId));
  return known.giftIds.filter((id) => !answered.has(id));
}

async function findLikely(db: Queries, versionId: number): Promise<string[]> {
  const where = { versionId, status: "live" };
  const rows = await db.gift.findMany({
    where: { ...where, NOT: { details: { contains: '"personalisation":[' } } },
    select: { id: true, title: true, category: true, details: (await db.gift.count({ where })) <= MOST_READ_IN_FULL },
  });
  return rows
    .filter(({ details = "{}", ...names }) => looksMadeToOrder({ ...(JSON.parse(details) as Partial<Gift>), ...names }))
    .map(({ id }) => id);
}

export function looksMadeToOrder({ title, category, tags = [], description }: Partial<Gift>): boolean {
  return LOOKS_MADE_TO_ORDER.test(`${title} ${category}`) || SAYS_MADE_TO_ORDER.test([description, ...tags].join(" "));
}
