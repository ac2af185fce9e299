import type { StoredGift } from "@/lib/catalog/gift";
import { giftPages } from "@/lib/catalog/stored-gifts";
import type { ShopContext } from "@/lib/catalog/storefront";
import type { CatalogVersion } from "@/lib/catalog/versions";
import { currencyDigits } from "@/lib/contracts/currencies";
import { UserError } from "@/lib/contracts/errors";
import { LANGUAGES } from "@/lib/contracts/language";
import { toMoney } from "@/lib/contracts/money";
import { writePersonalFields } from "@/lib/contracts/personalisation";
import type { ProductVariant } from "@/lib/contracts/product";
import { type CsvValue, csvFile } from "@/lib/platform/csv";
import type { Queries } from "@/lib/platform/database/database";
import { writeList, writeOptions } from "./values/lists";
import { exactNumber } from "./values/price";

interface Line {
  gift: StoredGift;
  variant: ProductVariant | undefined;
  catalog: CatalogVersion;
}

type Column = [name: string, value: (line: Line) => CsvValue];

/** Long text is written once, on a gift's first row. */
function once(name: string, value: (gift: StoredGift) => CsvValue): Column {
  return [name, ({ gift, variant }) => (variant === gift.variants[0] ? value(gift) : "")];
}

const COLUMNS: Column[] = [
  ["id", ({ gift }) => gift.id],
  ["title", ({ gift }) => gift.title],
  ["price", (line) => amountOf(line.variant?.price, line)],
  ["currency", ({ catalog }) => catalog.currency],
  ["stock", ({ variant }) => (variant?.stock === "unknown" ? "" : variant?.stock)],
  ["published", ({ gift }) => gift.status !== "hidden"],
  ["variant_id", ({ variant }) => variant?.id],
  ["sku", ({ variant }) => variant?.sku],
  ["options", ({ variant }) => writeOptions(variant?.options ?? {})],
  once("description", (gift) => gift.description),
  once("category", (gift) => gift.category),
  once("tags", (gift) => writeList(gift.tags)),
  once("vendor", (gift) => gift.vendor),
  once("image", (gift) => gift.images.join(", ")),
  once("url", (gift) => gift.url),
  once("delivery", (gift) => gift.delivery),
  once("min_age", (gift) => gift.minAge),
  once("gender", (gift) => gift.gender),
  once("ships_to", (gift) => gift.shipsTo?.join(", ")),
  once("lead_days", (gift) => gift.leadDays),
  once("allergens", ({ allergens }) => allergens && (writeList(allergens) || "none")),
  once("personalisation", (gift) => writePersonalFields(gift.personalisation ?? [])),
  once("min_quantity", (gift) => gift.minQuantity),
  once("max_quantity", (gift) => gift.maxQuantity),
  ...LANGUAGES.flatMap((language) => [
    once(`title_${language}`, (gift) => gift.translations[language]?.title),
    once(`description_${language}`, (gift) => gift.translations[language]?.description),
    once(`category_${language}`, (gift) => gift.translations[language]?.category),
    once(`options_${language}`, (gift) => writeOptions(gift.translations[language]?.options ?? {})),
  ]),
  ["was_price", (line) => amountOf(line.variant?.wasPrice, line)],
  ["sale_price", (line) => amountOf(line.variant?.sale?.price, line)],
  ["sale_starts", ({ variant }) => variant?.sale?.starts],
  ["sale_ends", ({ variant }) => variant?.sale?.ends],
  ["available_on", ({ variant }) => variant?.availableOn],
  ["expires", ({ variant }) => variant?.expires],
  ["shared_stock", ({ variant }) => variant?.stockId],
  ["variant_image", ({ variant }) => variant?.image],
  ["variant_url", ({ variant }) => variant?.url],
  ["shop_id", ({ variant }) => variant?.shopId],
  ["catalog_language", ({ catalog }) => catalog.language],
  ["source_format", ({ catalog }) => catalog.format],
];

/** The live catalog as a CSV file in the plain format, piece by piece. Importing it gives the same catalog. */
export async function exportCatalog(shop: ShopContext): Promise<AsyncIterable<string>> {
  const { catalog } = await shop.storefront();
  if (!catalog) throw new UserError("There is no catalog to export yet.", "Import one first: giftgenius import FILE.");
  const header = COLUMNS.map(([name]) => name);
  return csvFile(header, rowsOf(shop.db, catalog));
}

async function* rowsOf(db: Queries, catalog: CatalogVersion): AsyncGenerator<CsvValue[]> {
  for await (const gifts of giftPages(db, catalog.id)) {
    for (const gift of gifts.filter(({ status }) => status !== "retired")) {
      for (const variant of gift.variants.length > 0 ? gift.variants : [undefined]) {
        yield COLUMNS.map(([, value]) => value({ gift, variant, catalog }));
      }
    }
  }
}

function amountOf(amount: bigint | null | undefined, { gift, catalog: { currency } }: Line): string {
  // With a price, a gift that is held back for another reason would go live when the file is imported.
  if (!amount || gift.status === "held_back") return "";
  return exactNumber(toMoney(amount, currency).amount.toFixed(currencyDigits(currency)));
}
