import { variantTitle } from "@/lib/catalog/gift";
import type { ImportProblem } from "@/lib/contracts/import";
import type { ProductVariant } from "@/lib/contracts/product";
import { clip } from "@/lib/contracts/text";
import { problemAt } from "../problems";
import { type WrittenDate, isBlankDate, readDates } from "../values/dates";
import { type PriceFault, readPrice } from "../values/price";
import { saysNone, saysUnknown } from "../values/words";
import type { CatalogStyle } from "./catalog-style";
import type { Offer } from "./offers";

export interface Context {
  title: string;
  style: CatalogStyle;
  problems: ImportProblem[];
}

type Fault = [code: PriceFault, text: string];
type Prices = Pick<ProductVariant, "price" | "wasPrice" | "sale">;

/** What the offer costs, and until when. Only a sale that is yet to begin or end is kept as one. */
export function pricesOf(offer: Offer, context: Context): Prices {
  const { style } = context;
  const price = regularPrice(offer, style);
  if (typeof price !== "bigint") return withoutPrice(offer, price, context);
  const was = readPrice(offer.wasPrice ?? "", offer.currency, style.prices);
  const regular = { price, wasPrice: typeof was === "bigint" && was > price ? was : undefined };
  const reduced = reducedPrice(offer, price, context);
  if (typeof reduced === "bigint" && reduced >= price) return regular;
  const period = salePeriod(offer, context);
  if (!period) return regular;
  // A reduction that cannot be settled leaves the true price unknown, and the regular one would overcharge.
  if (typeof reduced !== "bigint") return withoutPrice(offer, reduced, context);
  return period.starts || period.ends
    ? { ...regular, sale: { price: reduced, ...period } }
    : { price: reduced, wasPrice: price };
}

/** The day from which the shop has a pre-order or back-order. One that is undated or overdue may come any day. */
export function availabilityOf(offer: Offer, context: Context): string | undefined {
  const latest = datesOf(offer, "availableOn", context)?.at(-1);
  if (latest && latest.begins > context.style.now) return latest.day;
  if (latest && latest.ends > context.style.now) return undefined;
  return offer.backordered || (!latest && !isBlankDate(offer.availableOn)) ? "unknown" : undefined;
}

export function expiryOf(offer: Offer, context: Context): string | undefined {
  const [earliest] = datesOf(offer, "expires", context) ?? [];
  return earliest && new Date(earliest.ends).toISOString();
}

function regularPrice({ price, surcharge = "", currency }: Offer, { prices }: CatalogStyle): bigint | Fault {
  const base = readPrice(price, currency, prices);
  const extra = readPrice(surcharge.replace(/^[-+−(]|[-)]$/g, ""), currency, prices);
  if (extra === "no_price" || extra === "zero_price") return typeof base === "bigint" ? base : [base, price];
  if (typeof extra !== "bigint") return [extra, surcharge];
  if (typeof base !== "bigint" && base !== "zero_price") return [base, price];
  const sum = (base === "zero_price" ? 0n : base) + (/^[-−(]|\d-$/.test(surcharge) ? -extra : extra);
  return sum > 0n ? sum : ["zero_price", price];
}

/** The price itself where nothing is taken off it. */
function reducedPrice(offer: Offer, price: bigint, { style: { prices }, problems }: Context): bigint | Fault {
  const { salePrice = "", discountAmount = "", discountPercent = "", currency } = offer;
  const sale = readPrice(salePrice, currency, prices);
  if (typeof sale === "bigint") return sale;
  if (sale === "ambiguous_price") return [sale, salePrice];
  if (sale !== "no_price" && sale !== "zero_price" && !saysUnknown(salePrice) && !saysNone(salePrice)) {
    problems.push(
      problemAt(offer.row, "unreadable_value", { field: "sale_price", value: salePrice, example: "19.90" }),
    );
  }
  const discount = [discountAmount, discountPercent].find((text) => /[1-9]/.test(text));
  if (!discount) return price;
  const unsigned = discount.replace(/^[-−]/, "");
  const off =
    discount === discountAmount && !discount.includes("%")
      ? readPrice(unsigned, currency, prices)
      : shareOf(price, unsigned);
  if (typeof off !== "bigint") return [off, discount];
  return off < price ? price - off : ["zero_price", discount];
}

/** A bare 0.2 may be a fifth, or a fifth of a per cent. */
function shareOf(price: bigint, percent: string): bigint | PriceFault {
  const [, digits, sign] = /^(\d{1,3}(?:[.,]\d+)?) ?(%?)(?: off)?$/i.exec(percent) ?? [];
  const hundredths = Math.round(Number(digits?.replace(",", ".")) * 100);
  if (!digits || (!sign && hundredths < 100)) return "unreadable_price";
  return price - (price * BigInt(10_000 - hundredths) + 5000n) / 10_000n;
}

/** Undefined for a sale that is over, or whose dates cannot be read. Of two readings, the shorter sale counts. */
function salePeriod(offer: Offer, context: Context): { starts?: string; ends?: string } | undefined {
  const [firsts, lasts] = [datesOf(offer, "saleStarts", context), datesOf(offer, "saleEnds", context)];
  if (firsts?.length === 0 || lasts?.length === 0) return undefined;
  const { now } = context.style;
  const [starts, ends] = [Math.max(now, firsts?.at(-1)?.begins ?? now), lasts?.[0]?.ends ?? Infinity];
  if (ends <= starts) return undefined;
  return {
    starts: starts > now ? new Date(starts).toISOString() : undefined,
    ends: ends < Infinity ? new Date(ends).toISOString() : undefined,
  };
}

const DATE_FIELDS = {
  saleStarts: "sale_starts",
  saleEnds: "sale_ends",
  availableOn: "available_on",
  expires: "expires",
};

/** Undefined where no date is given. A date that leaves a doubt which matters is reported. */
function datesOf(offer: Offer, key: keyof typeof DATE_FIELDS, { style, problems }: Context): WrittenDate[] | undefined {
  const value = offer[key] ?? "";
  if (isBlankDate(value)) return undefined;
  const dates = readDates(value, style.dates);
  if (dates.length === 0) {
    problems.push(problemAt(offer.row, "unreadable_value", { field: DATE_FIELDS[key], value, example: "2027-01-31" }));
  } else if (dates[1] && dates[1].ends > style.now) {
    problems.push(problemAt(offer.row, "ambiguous_date", { value }));
  }
  return dates;
}

function withoutPrice(offer: Offer, [code, text]: Fault, { title, style, problems }: Context): Prices {
  const value = code === "other_currency" && offer.currency ? `${text} ${offer.currency}` : text;
  const name = Object.keys(offer.options).length > 0 ? variantTitle({ title: clip(title, 50) }, offer) : title;
  problems.push(problemAt(offer.row, code, { title: name, value, currency: style.prices.currency }));
  return { price: null };
}
