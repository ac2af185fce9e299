import type { ImportProblem, ProblemCode } from "@/lib/contracts/import";
import { clip, quote } from "@/lib/contracts/text";

type Titled = { title: string };
type Valued = Titled & { value: string };

const MESSAGES = {
  no_title: () => "This product has no title, so it is held back. Give it one.",
  no_price: ({ title }: Titled) => `${quote(title)} has no price, so it is held back. Give it a price.`,
  zero_price: ({ title }: Titled) => `${quote(title)} has a price of zero, so it is held back. Give it a price.`,
  unreadable_price: ({ title, value }: Valued) =>
    `${quote(title)} is held back: its price, ${quote(value)}, is not one amount. Write a single price, such as 19.90.`,
  ambiguous_price: ({ title, value }: Valued) =>
    `${quote(title)} is held back: its price, ${quote(value)}, is ambiguous, since the mark could set off thousands ` +
    "or decimals. Name the file's decimal mark with --decimal-mark point or --decimal-mark comma.",
  other_currency: ({ title, value, currency }: Valued & { currency: string }) =>
    `${quote(title)} is held back: its price, ${quote(value)}, is not in the catalog's currency, ${currency}. ` +
    `Price it in ${currency}, or choose another currency with --currency.`,
  split_price: ({ title, value }: Valued) =>
    `${quote(title)} is held back: its price seems to run over two cells, ${quote(value)}. Put the price in quotes.`,
  no_parent: ({ title, value }: Valued) =>
    `${quote(title)} is held back: its parent product, ${quote(value)}, is not in the file. Export all product types.`,
  sold_elsewhere: ({ title }: Titled) =>
    `${quote(title)} is held back: it is an external product, sold on another site. Make it a simple product to offer it.`,
  product_group: ({ title }: Titled) =>
    `${quote(title)} is held back: it is a group with no price of its own. Its members are offered one by one.`,
  not_purchasable: ({ title }: Titled) =>
    `${quote(title)} is held back: the shop says that it cannot be bought. Check its price and status there.`,
  unpriced_variations: ({ title }: Titled) =>
    `${quote(title)} has variations without prices of their own, so it is offered as one item at its listed price. ` +
    "To offer each, list them in the plain format.",
  shared_id: ({ title, value }: Valued) =>
    `${quote(title)} shares its id with ${quote(value)}, so they are variants of one gift. ` +
    "If they are different products, give each its own id.",
  unreadable_value: ({ field, value, example }: { field: string; value: string; example: string }) =>
    `${quote(value)} is not understood as ${field}, and is ignored. Write it like this: ${example}.`,
  bad_link: ({ title, value }: Valued) =>
    `${quote(title)} has a picture or link, ${quote(value)}, that is no web address and is left out. ` +
    "Write it in full, from https://, or give the shop's address with --shop-url.",
  extra_cells: () => "This row has more cells than the header. Put quotes round any cell that holds the separator.",
  cut_off_row: () => "The file stops in the middle of this row, so the row is left out. Export or copy the file again.",
  cut_off_price: ({ title, value }: Valued) =>
    `${quote(title)} is held back: the file stops in its price, ${quote(value)}, so it seems cut off. ` +
    "Export or copy the file again. If the price is right, end the file with a line break.",
  damaged_character: () =>
    "This row has a damaged character (\uFFFD). Save the file as UTF-8, or name its encoding with --encoding.",
  text_too_long: ({ title, most }: Titled & { most: string }) =>
    `${quote(title)} is held back: its description is longer than the limit of ${most} characters. Shorten it.`,
  text_too_nested: ({ most }: { most: string }) =>
    `This product is held back: its HTML has more than the limit of ${most} tags open at once. Close or remove them.`,
  blank_heading: ({ column }: { column: string }) =>
    `${column} has values but a blank heading, so it is not read. Give it a heading, or name its field with --map.`,
  ambiguous_date: ({ value }: { value: string }) =>
    `The date ${quote(value)} could have its day or its month first, so the reading that promises less is taken. ` +
    "Write it like this: 2027-01-31.",
  price_rules: ({ title }: Titled) =>
    `${quote(title)} is held back: rules change the price or sale of its options, and they cannot be read. ` +
    "Give each variant its own price, and export again.",
  no_shipping: ({ title }: Titled) =>
    `Some products, such as ${quote(title)}, are marked as needing no shipping, but do not read as digital, so they count as physical. ` +
    "For any that is sent by e-mail, add a delivery column that says digital.",
  no_quantities: () =>
    "Stock is tracked, but the file has no quantities, as happens with several locations, so sold-out products count as on sale. " +
    "Import the shop's address instead, which says what is sold out.",
  no_status: () =>
    "PrestaShop's list does not say which products are disabled, so all count as on sale. " +
    "If any are, filter the list by Status before you export it.",
  store_view: ({ title, value }: Valued) =>
    `The store view ${quote(value)} has its own price or status for ${quote(title)}, which is not used. ` +
    "To sell as that view does, write default in place of its code.",
  guessed_encoding: ({ encoding, value }: { encoding: string; value: string }) =>
    `The file is not UTF-8, so it is read as ${encoding}, which gives ${quote(value)}. ` +
    "If that looks wrong, save it as UTF-8, or name its encoding, as in --encoding macintosh.",
  no_cart_ids: ({ url }: { url: string }) =>
    `The variants' ids could not be read from ${url}, so checkout links to product pages and not to a cart. ` +
    "Check the shop's address, and import again.",
  list_capped: ({ most }: { most: string }) =>
    `Shopify lists only ${most} products at its address, so any others are missing. To offer all, import a CSV export.`,
  signature_expired: () =>
    "The Shopify crawler signature has expired, and was not sent. Create a new one, and set SHOPIFY_SIGNATURE and SHOPIFY_SIGNATURE_INPUT.",
  assumed_currency: ({ currency }: { currency: string }) =>
    `The file names no currency, so its prices are read in the shop's, ${currency}. If that is wrong, use --currency.`,
} satisfies Record<ProblemCode, (params: never) => string>;

type ParamsOf<Code extends ProblemCode> = Parameters<(typeof MESSAGES)[Code]>;

/** Something that a merchant should know about one row. The import goes on. */
export function problemAt<Code extends ProblemCode>(
  row: number,
  code: Code,
  ...[given]: ParamsOf<Code>
): ImportProblem {
  const params = Object.fromEntries(Object.entries(given ?? {}).map(([name, value]) => [name, clip(value, 80)]));
  const write = MESSAGES[code] as (params: Record<string, string>) => string;
  return { row, message: write(params), code, params };
}
