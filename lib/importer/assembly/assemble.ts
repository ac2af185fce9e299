import type { GiftStatus } from "@/lib/catalog/gift";
import type { ImportProblem } from "@/lib/contracts/import";
import type { Product, ProductVariant } from "@/lib/contracts/product";
import { ADULT_AGE, type Draft } from "../draft";
import { KEPT } from "../limits";
import { problemAt } from "../problems";
import { pictureAddress, webAddress } from "../values/links";
import type { CatalogStyle } from "./catalog-style";
import { deliveryOf } from "./delivery";
import { groupTitle } from "./group-title";
import { type Offer, offersOf, withEachChoice } from "./offers";
import { expiryOf } from "./terms";
import { variantsOf } from "./variants";

const PRE_ORDER = /\bpre[- ]?order\b|précommande|vorbestellung|preventa|предзаказ|予約販売/i;

export interface Listing {
  /** Its id is blank until the whole catalog is staged. */
  product: Product;
  status: Exclude<GiftStatus, "retired">;
  /** How many variants the source holds, switched-off ones included. */
  variantCount: number;
  /** The ids of variants that only spell out a further choice of one of those. */
  furtherChoices: string[];
  problems: ImportProblem[];
  /** Set if the file stops in the price of one of its variants. */
  lastCell?: { row: number; variantId: string | undefined; prices: string[] };
}

/** One product from its drafts. The first draft that says something about the product has the say. */
export function assemble(drafts: Draft[], style: CatalogStyle): Listing {
  const said = <Key extends keyof Draft>(key: Key): Draft[Key] | undefined =>
    drafts.find((draft) => draft[key] !== undefined && draft[key] !== "")?.[key];
  const row = said("row") ?? 0;
  const title = (style.format === "plain" ? undefined : groupTitle(drafts)) ?? said("title") ?? "";
  const problems: ImportProblem[] = [];
  const context = { title, style, problems };
  const all = offersOf(drafts, problems);
  for (const offer of all) {
    offer.expires = expiryOf(offer, context);
    offer.backordered ||= PRE_ORDER.test(title) || PRE_ORDER.test(offer.title);
    if (said("soldOut")) offer.stock = 0;
  }
  const shown = all.filter(({ hidden, expires }) => !hidden && !(Date.parse(expires ?? "") <= style.now));
  const offers = withEachChoice(shown.length > 0 ? shown : all, drafts[0], problems);
  const hidden = said("hidden") === true || (all.length > 0 && shown.length === 0);

  const links = linksOf(drafts, style, (value) => problems.push(problemAt(row, "bad_link", { title, value })));
  const variants = variantsOf(offers, said("id") ?? "", context);
  // What the file says of alcohol is kept as a tag, which the filters read, and which an export carries.
  const tags = drafts.flatMap(({ alcohol, tags = [] }) => (alcohol ? ["alcohol", ...tags] : tags));
  const text = {
    title,
    description: said("description") ?? "",
    category: said("category") ?? null,
    tags: [...new Set(tags)].slice(0, KEPT.tags),
  };
  const delivery = said("delivery") ?? deliveryOf(offers, text);
  if (!delivery) problems.push(problemAt(0, "no_shipping", { title }));
  const product: Product = {
    id: "",
    ...text,
    translations: Object.assign(
      {},
      ...drafts.toReversed().map(({ translations }) => translations),
    ) as Product["translations"],
    vendor: said("vendor") ?? null,
    ...links,
    delivery: delivery ?? "physical",
    ...factsOf(drafts),
    shipsTo: said("shipsTo") ?? null,
    personalisation: drafts.find(({ personalisation }) => personalisation?.length)?.personalisation,
    minQuantity: said("minQuantity"),
    maxQuantity: said("maxQuantity"),
    variants,
  };
  const held = reasonToHold(drafts, product, offers);
  const isSellable = !held && variants.some(hasPrice);
  const last = offers.find(({ mayBeCut }) => mayBeCut);
  return {
    product,
    lastCell: last && {
      row: last.row,
      variantId: variants[offers.indexOf(last)]?.id,
      prices: [last.price, last.salePrice ?? ""],
    },
    status: hidden ? "hidden" : isSellable ? "live" : "held_back",
    variantCount: all.length,
    furtherChoices: variants.flatMap(({ id }, place) => (offers[place]?.isFurtherChoice ? id : [])),
    // A draft is expected to be unfinished.
    problems: hidden ? [] : held ? [held] : problems,
  };
}

function hasPrice({ price }: ProductVariant): boolean {
  return price !== null;
}

function reasonToHold(drafts: Draft[], { title }: Product, offers: Offer[]): ImportProblem | undefined {
  const { row = 0, id, parent } = drafts[0] ?? {};
  if (parent && !id) return problemAt(row, "no_parent", { title, value: parent });
  if (!title) return problemAt(row, "no_title");
  return (
    drafts.find(({ heldBack }) => heldBack)?.heldBack ??
    (offers.length === 0 ? problemAt(row, "no_price", { title }) : undefined)
  );
}

/** Where variants disagree, the safe reading: every allergen, the highest age, the longest wait, no one gender. */
function factsOf(drafts: Draft[]): Pick<Product, "minAge" | "leadDays" | "gender" | "allergens"> {
  const highest = (key: "minAge" | "leadDays"): number | null => {
    const values = drafts.flatMap((draft) => draft[key] ?? []);
    return values.length > 0 ? Math.max(...values) : null;
  };
  const genders = [...new Set(drafts.flatMap(({ gender }) => (gender === undefined ? [] : gender)))];
  const stated = drafts.some(({ allergens }) => allergens);
  return {
    minAge: drafts.some(({ alcohol }) => alcohol) ? Math.max(highest("minAge") ?? 0, ADULT_AGE) : highest("minAge"),
    leadDays: highest("leadDays"),
    gender: genders.length === 1 ? (genders[0] ?? null) : null,
    allergens: stated ? [...new Set(drafts.flatMap(({ allergens }) => allergens ?? []))] : null,
  };
}

function linksOf(
  drafts: Draft[],
  { shopUrl }: CatalogStyle,
  onBad: (link: string) => void,
): Pick<Product, "images" | "url"> {
  const given = [
    ...new Set([...drafts.filter(({ imagesLead }) => imagesLead), ...drafts].flatMap(({ images }) => images ?? [])),
  ].slice(0, KEPT.images);
  const images = given.map((link) => pictureAddress(link, shopUrl));
  const link = drafts.find(({ url }) => url)?.url;
  const url = link && webAddress(link, shopUrl);
  const bad = link && !url ? link : given[images.indexOf(undefined)];
  if (bad) onBad(bad);
  const page = drafts.find(({ page }) => page)?.page;
  return {
    images: [...new Set(images.filter((image) => image !== undefined))],
    url: url || (page && webAddress(page, shopUrl)) || null,
  };
}
