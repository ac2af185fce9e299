import type { Gift } from "@/lib/catalog/gift";
import type { ShopContext } from "@/lib/catalog/storefront";
import type { Language } from "@/lib/contracts/language";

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

/** Reading every name takes a while in a large catalog, so it is done once for each version. */
let known: { version: string; giftIds: string[] } | undefined;

/** The ids of gifts whose name or category sounds personalised, and of which the merchant has yet to say what they need. */
export async function suggestedForText(shop: ShopContext): Promise<string[]> {
  const storefront = await shop.storefront();
  if (!storefront.catalog || storefront.catalog.isDemo) return [];
  const versionId = storefront.catalog.id;
  const version = `${versionId} ${storefront.catalog.createdAt.getTime()}`;
  if (known?.version !== version) {
    const rows = await shop.db.gift.findMany({
      where: { versionId, status: "live", NOT: { details: { contains: '"personalisation":[' } } },
      select: { id: true, title: true, category: true },
    });
    const likely = rows.filter(({ title, category }) => LOOKS_MADE_TO_ORDER.test(`${title} ${category}`));
    known = { version, giftIds: likely.map(({ id }) => id) };
  }
  const answers = await shop.db.correction.findMany({
    where: { value: { contains: '"personalisation":' } },
    select: { giftId: true },
  });
  const answered = new Set(answers.map(({ giftId }) => giftId));
  return known.giftIds.filter((id) => !answered.has(id));
}

export function looksMadeToOrder({ title, category, tags }: Gift): boolean {
  return LOOKS_MADE_TO_ORDER.test([title, category, ...tags].join(" "));
}
