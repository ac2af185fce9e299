import type { NotCarried } from "@/lib/contracts/order";

export type ShopPlatform = "shopify" | "woocommerce";

export interface CartLine {
  giftId: string;
  quantity: number;
  /** The id that the shop's cart takes, where the catalog has it. */
  shopId: string | null;
  /** The variant's own page, else the product's. */
  url: string | null;
  /** Whether that page still leaves a size or colour to pick. */
  needsChoice: boolean;
  /** Only its page asks for the text, so a cart link would order it blank. */
  isPersonalised: boolean;
}

export interface Cart {
  shopUrl: string | null;
  platform: ShopPlatform | null;
  number: string;
  lines: CartLine[];
  message?: string;
  deliverOn?: string;
  deliveryEmail?: string;
}

export interface HandOff {
  /** One link for the whole order, or one for each line. */
  links: string[];
  notCarried: NotCarried[];
}

const SOURCE_TAGS = { utm_source: "giftgenius", utm_medium: "referral", utm_campaign: "gift-finder" };

/** The way to buy these lines at the shop itself, or undefined if no address of the shop is known. */
export function planHandOff(cart: Cart): HandOff | undefined {
  const { shopUrl, platform, lines } = cart;
  const base = shopUrl?.replace(/[?#].*/, "").replace(/\/+$/, "");
  const extras = (["message", "deliverOn", "deliveryEmail"] as const).filter((name) => cart[name]);
  // Only WooCommerce's link for a single line can carry a choice that the id leaves open, such as "Any size".
  const cartId = platform === "woocommerce" && lines.length === 1 ? /^\d+(?:\?attribute_[\w%=&+*.-]+)?$/ : /^\d+$/;
  if (base && platform && lines.every(({ shopId, isPersonalised }) => !isPersonalised && cartId.test(shopId ?? ""))) {
    return platform === "shopify"
      ? // An e-mail address stays out of links, which end up in logs and browser histories.
        { links: [shopifyCart(base, cart)], notCarried: extras.filter((name) => name === "deliveryEmail") }
      : { links: [wooCommerceCart(base, cart)], notCarried: extras };
  }
  const pages = lines.flatMap(({ url, giftId }) => url ?? (base ? pageAt(base, platform, giftId) : []));
  if (pages.length < lines.length) return undefined;
  return {
    links: pages.map((page) => tagged(page, cart.number)),
    notCarried: [...lostOnProductPages(lines), ...extras],
  };
}

function shopifyCart(base: string, { lines, number, message, deliverOn }: Cart): string {
  return tagged(`${base}/cart/${idsAndQuantities(lines)}`, number, {
    ...(message && { note: message }),
    ...(deliverOn && { "attributes[Delivery date]": deliverOn }),
    "attributes[GiftGenius]": number,
  });
}

/** Checkout links came in mid-2025, so a single line takes the link that every version knows. */
function wooCommerceCart(base: string, { lines, number }: Cart): string {
  const [only] = lines;
  return tagged(
    only && lines.length === 1
      ? `${base}/?add-to-cart=${only.shopId?.replace("?", "&")}&quantity=${only.quantity}`
      : // What /checkout-link/ is rewritten to, which works with plain permalinks too.
        `${base}/?checkout-link=true&products=${idsAndQuantities(lines)}`,
    number,
  );
}

/** For a catalog that was imported before the shop's address was known, and so holds no links. */
function pageAt(base: string, platform: ShopPlatform | null, giftId: string): string {
  if (platform === "shopify") return `${base}/products/${encodeURIComponent(giftId)}`;
  return platform === "woocommerce" && /^\d+$/.test(giftId) ? `${base}/?p=${giftId}` : base;
}

function idsAndQuantities(lines: CartLine[]): string {
  return lines.map(({ shopId, quantity }) => `${shopId}:${quantity}`).join(",");
}

function lostOnProductPages(lines: CartLine[]): NotCarried[] {
  const lost: NotCarried[] = [];
  if (lines.some(({ needsChoice }) => needsChoice)) lost.push("variantId");
  if (lines.some(({ quantity }) => quantity > 1)) lost.push("quantity");
  if (lines.some(({ isPersonalised }) => isPersonalised)) lost.push("personalisation");
  if (lines.length > 1) lost.push("extraItems");
  return lost;
}

/** Adds our parameters, and leaves the spelling of the link's own alone. A feed's tags would credit another channel. */
function tagged(link: string, number: string, parameters: Record<string, string> = {}): string {
  const url = new URL(link);
  const own = url.search
    .slice(1)
    .split("&")
    .filter((pair) => pair && !pair.startsWith("utm_"));
  url.search = [...own, new URLSearchParams({ ...parameters, ...SOURCE_TAGS, utm_content: number })].join("&");
  return url.href;
}
