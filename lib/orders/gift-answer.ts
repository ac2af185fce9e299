import type { FormState, TypedForm } from "@/lib/contracts/order-page";
import { saveDraft } from "./drafts";
import { FormReader } from "./form-reader";
import { type GiftOrder, optionsOf, parcelOfVisitor, parcelsBehind, picksAsTyped, takesAddress } from "./gift-link";
import { keyOfVisit, type Onward } from "./keys";
import { mailAddressGiven, mailChanged, mailChoice } from "./mail/notices";
import { mailOwnLink } from "./mail/gift-notices";
import { addressPath, type Parcel } from "./order";
import { changeOrder, type OrderChange } from "./order-change";
import { type GivenAddress, type Reach, reachOf, readAddress, recordAddress } from "./parcel-address";
import { hasLeft } from "./parcels";
import { isSameAddress } from "./postal-address";
import { choose, type GiftPick, isPacked, type Option } from "./recipient-choice";
import type { GiftShop } from "./swaps";

interface Answer {
  problems: FormState["problems"];
  given?: GivenAddress & { email: string | null };
  /** Only those that change the parcel. */
  picks: GiftPick[];
}

/**
 * Takes one recipient's address and choice, new or corrected.
 * @param keptKey what their browser has from an earlier answer on this link
 */
export async function answerGift(shop: GiftShop, seen: GiftOrder, typed: TypedForm, keptKey?: string): Promise<Onward> {
  const page = addressPath(seen.link);
  const newKey = keyOfVisit(typed.visit, seen.link, nameKey(typed.name));
  // One browser may answer for several people, so its key counts only under the same name.
  const keys = [
    newKey,
    namesakes(seen, typed).find(({ addressKey }) => addressKey === keptKey)?.addressKey ?? undefined,
  ];
  const likely = parcelOfVisitor(seen, ...keys);
  // The search must not run inside the transaction, so `choose` checks price and stock again.
  const options = likely ? await optionsOf(shop, seen, likely) : new Map<number, Option[]>();

  return changeOrder(shop, seen, "recipient", async (change) => {
    const order = { ...change.order, link: seen.link };
    const parcel = parcelOfVisitor(order, ...keys);
    if (!parcel?.addressKey && isRepeat(order, typed)) return { location: `${page}?sent=1` };
    if (!parcel || order.status !== "paid" || hasLeft(order, parcel)) return { location: page };

    const reach = await reachOf(change.tx, change.storefront, order, parcel);
    const { problems, given, picks } = readAnswer(order, parcel, typed, reach, options);
    if (Object.keys(problems).length > 0) {
      return {
        location: `${addressPath(parcel.addressKey ?? seen.link)}?draft=${await saveDraft(change.tx, order, typed)}`,
      };
    }
    const key = given && (parcel.addressKey ?? newKey);
    const hasMoved = given && key ? await takeAddress(change, parcel, given, key) : false;
    const chosen = await takePicks(change, parcel, picks, options);
    if (!parcel.address) await mailAddressGiven(change);
    else if (hasMoved || chosen > 0) await mailChanged(change);
    return { location: `${addressPath(key ?? seen.link)}?${chosen < picks.length ? "gone" : "sent"}=1`, key };
  });
}

export function readAnswer(
  order: GiftOrder,
  parcel: Parcel,
  typed: TypedForm,
  reach: Reach,
  options: Map<number, Option[]>,
): Answer {
  const form = new FormReader({ ...picksAsTyped(parcel), ...typed });
  const picks = parcel.lines.flatMap(({ line }) => {
    const giftId = form.typed[`gift.${line}`] ?? "";
    const variantId = form.typed[`variant.${line}.${giftId}`] ?? "";
    if (!variantId && options.get(line)?.some(({ gift }) => gift.id === giftId)) {
      form.problems[`variant.${line}.${giftId}`] = { code: "choose" };
    }
    const pick = { line, giftId, variantId };
    return variantId && !isPacked(parcel, pick) ? pick : [];
  });
  if (!takesAddress(parcel)) return { problems: form.problems, picks };

  const given = {
    ...readAddress(form, form.text("name", "required"), order, parcel, reach),
    email: form.email("email") || null,
  };
  // Most likely they are mending a typo from another browser, which must not use up a colleague's gift.
  if (!parcel.address && namesakes(order, typed).length > 0 && !typed.namesake)
    form.problems.namesake = { code: "namesake" };
  return { problems: form.problems, given, picks };
}

/** Gives whether the address is another than it was. */
async function takeAddress(
  change: OrderChange,
  parcel: Parcel,
  { email, ...given }: NonNullable<Answer["given"]>,
  addressKey: string,
): Promise<boolean> {
  const isSame = isSameAddress(parcel.address, given.address);
  if (isSame && email === parcel.email) return false;
  const giver = { addressedBy: "recipient", addressKey, email };
  await recordAddress(change, parcel, given, giver);
  if (email !== parcel.email) await mailOwnLink(change, parcel, giver);
  return !isSame;
}

/** Gives how many could be had. */
async function takePicks(
  change: OrderChange,
  { position }: Parcel,
  picks: GiftPick[],
  options: Map<number, Option[]>,
): Promise<number> {
  let chosen = 0;
  for (const pick of picks) {
    const option = options.get(pick.line)?.find(({ gift }) => gift.id === pick.giftId);
    const parcel = change.order.parcels[position];
    if (parcel && option?.variants.some(({ id }) => id === pick.variantId) && (await choose(change, parcel, pick)))
      chosen += 1;
  }
  if (chosen > 0) await mailChoice(change, position);
  return chosen;
}

/** The same answer again, from a client that keeps neither a key nor the form's `visit`. */
function isRepeat(order: GiftOrder, typed: TypedForm): boolean {
  const address = new FormReader(typed).address("", typed.country?.toUpperCase() ?? "");
  return namesakes(order, typed).some(
    (parcel) => parcel.address && isSameAddress({ ...parcel.address, name: "" }, address),
  );
}

function namesakes(order: GiftOrder, { name }: TypedForm): Parcel[] {
  return parcelsBehind(order).filter(({ address }) => address && nameKey(address.name) === nameKey(name));
}

function nameKey(name = ""): string {
  return name.normalize("NFKC").replace(/\s/g, "").toLowerCase();
}
