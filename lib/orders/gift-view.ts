import { optionsIn, pictureOf, textIn } from "@/lib/catalog/gift";
import { languageOf } from "@/lib/contracts/language";
import type { GiftChoice, GiftView } from "@/lib/contracts/order-page";
import { clip } from "@/lib/contracts/text";
import { formatOptions } from "@/lib/i18n/format";
import { phraseTest } from "@/lib/i18n/phrases";
import { newToken } from "@/lib/platform/token";
import { findDraft } from "./drafts";
import { readAnswer } from "./gift-answer";
import { type GiftOrder, optionsOf, parcelOfVisitor, parcelsBehind, picksAsTyped, takesAddress } from "./gift-link";
import { describeContents } from "./mail/blocks";
import { readableEmail, senderName } from "./order";
import { addressAsTyped, reachOf } from "./parcel-address";
import { hasLeft, openParcels } from "./parcels";
import { addressLines } from "./postal-address";
import type { Option } from "./recipient-choice";
import type { GiftShop } from "./swaps";

export interface GiftVisit {
  locale?: string;
  draft?: string;
  /** What the browser has from an earlier answer on this link. */
  key?: string;
}

export async function openGiftPage(shop: GiftShop, order: GiftOrder, visit: GiftVisit = {}): Promise<GiftView> {
  const { locale = order.locale } = visit;
  const draft = await findDraft(shop.db, order, visit.draft);
  const parcel = parcelOfVisitor(order, draft ? undefined : visit.key);
  const closed: GiftView = {
    ...{
      state: "taken",
      link: parcel?.addressKey ?? order.link,
      visit: newToken(),
      sender: senderName(order),
      message: order.message,
    },
    ...{
      countries: null,
      address: null,
      choices: [],
      contents: [],
      tracking: null,
      hasRoom: false,
      typed: {},
      problems: {},
    },
  };
  if (order.status !== "paid" && !order.fulfilledAt) return { ...closed, state: "cancelled" };
  if (!parcel || (hasLeft(order, parcel) && !parcel.address)) return closed;

  const own = {
    ...closed,
    address: parcel.address && parcel.addressKey ? addressLines(parcel.address, locale) : null,
    contents: order.recipientPicks ? describeContents(parcel.lines, locale) : [],
    hasRoom: order.status === "paid" && openParcels({ parcels: parcelsBehind(order) }).length > 0,
  };
  if (order.status !== "paid" || hasLeft(order, parcel))
    return { ...own, state: "sent", tracking: parcel.addressKey && parcel.tracking };

  const reach = await reachOf(shop.db, await shop.storefront(), order, parcel);
  const options = await optionsOf(shop, order, parcel);
  if (!takesAddress(parcel) && options.size === 0) return closed;
  const { recipientName: name, ...address } = takesAddress(parcel) ? addressAsTyped(order, parcel) : {};
  return {
    ...own,
    state: parcel.addressKey ? "answered" : "open",
    countries: takesAddress(parcel) ? reach.countries : null,
    choices: parcel.lines.flatMap(({ line, quantity }) => {
      const gifts = options.get(line)?.map((option) => offerOf(option, locale));
      return gifts ? { line, quantity, gifts } : [];
    }),
    typed: {
      ...address,
      name,
      email: readableEmail(parcel.email),
      ...(options.size > 0 && picksAsTyped(parcel)),
      ...draft,
    },
    problems: draft ? readAnswer(order, parcel, draft, reach, options).problems : {},
  };
}

const isMoney = phraseTest("product", "money");

/** A shop's text may name the price, which a recipient never sees. */
function namesPrice(text: string): boolean {
  const units = text.match(/(?<=\d ?)\p{L}+/gu) ?? [];
  return /\p{Sc}|\d[.,]\d\d(?!\d)|\d ?[A-Z]{3}\b/u.test(text) || units.some(isMoney);
}

function offerOf({ gift, variants }: Option, locale: string): GiftChoice["gifts"][number] {
  const { title, description } = textIn(gift, languageOf(locale));
  return {
    id: gift.id,
    title: clip(title, 120),
    about: namesPrice(description.slice(0, 160)) ? "" : clip(description.replace(/\s+/g, " "), 140),
    image: pictureOf(gift, undefined, ""),
    variants: variants.map(({ id, options, sku }) => ({
      id,
      label:
        formatOptions(optionsIn(gift, options, languageOf(locale))) || (gift.variants.length > 1 ? (sku ?? id) : ""),
    })),
  };
}
