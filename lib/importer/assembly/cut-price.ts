import type { StoredGift } from "@/lib/catalog/gift";
import { currencyDigits } from "@/lib/contracts/currencies";
import { toMoney } from "@/lib/contracts/money";
import { problemAt } from "../problems";
import { parsePrice } from "../values/price";
import type { Listing } from "./assemble";

/**
 * A file that is cut in its last cell is still a valid table. The sign of it is a price that has fallen to its own
 * first digits, as from 129.00 to 1. The gift keeps its earlier prices, so that the same file is caught again.
 */
export function withoutCutPrice(listing: Listing, before: StoredGift | undefined, currency: string): Listing {
  const { product, lastCell } = listing;
  const priceIn = (gift: typeof product | undefined): bigint | null | undefined =>
    gift?.variants.find(({ id }) => id === lastCell?.variantId)?.price;
  const [earlier, now] = [priceIn(before), priceIn(product)];
  if (!lastCell || !before || !earlier || !now || now >= earlier || listing.status !== "live") return listing;

  const was = toMoney(earlier, currency).amount.toFixed(currencyDigits(currency));
  // What is left of "1,299.00" may be "1,2".
  const starts = (amount: string): boolean =>
    was.startsWith(amount) || (was.search(/\.|$/) > 3 && was.startsWith(amount.replace(".", "")));
  const value = lastCell.prices.find((text) => starts(parsePrice(text)?.amount ?? "none"));
  if (!value) return listing;
  const variants = product.variants.map((each) =>
    each.id === lastCell.variantId ? { ...each, price: earlier } : each,
  );
  return {
    ...listing,
    product: { ...product, variants },
    status: "held_back",
    problems: [problemAt(lastCell.row, "cut_off_price", { title: product.title, value })],
  };
}
