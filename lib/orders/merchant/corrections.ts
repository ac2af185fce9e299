import type { ShopContext } from "@/lib/catalog/storefront";
import type { FormState, TypedForm } from "@/lib/contracts/order-page";
import { correctOrder, isCorrectable, removeAddress } from "../correct-order";
import { mailCorrection } from "../mail/corrections";
import { mailChoice, mailFulfilled } from "../mail/notices";
import type { Parcel } from "../order";
import { changeOrder, type OrderChange, record } from "../order-change";
import { changingParcels, shippedParcels } from "../parcels";
import { plainLine, plainText } from "../plain-text";
import { choose } from "../recipient-choice";
import { checkCodes, checkTracking } from "./dispatch";
import { openOrder } from "./list";
import { refusal } from "./refusals";

const ADDRESS_FIELDS = ["recipientName", "line1", "line2", "city", "region", "postalCode", "country"] as const;

/** What is left out stays as it is, and empty text removes. */
export interface MerchantCorrection {
  /** From 1. It may be left out where only one is shipped. */
  parcel?: string;
  /** By the order form's names. */
  typed?: TypedForm;
  removeAddress?: boolean;
  tracking?: string;
  code?: string;
  /** For a gift whose recipient has not chosen. */
  variantId?: string;
  /** Even though the codes are not one for each unit. */
  force?: boolean;
}

/** Gives what is wrong with the typed fields, in which case nothing has changed. */
export async function correctAsMerchant(
  shop: ShopContext,
  reference: string,
  correction: MerchantCorrection,
): Promise<FormState["problems"]> {
  const { typed = {}, tracking, code, variantId } = correction;
  return changeOrder(shop, await openOrder(shop, reference), "merchant", async (change) => {
    const { number, status } = change.order;
    if (!(await isCorrectable(change.tx, change.order, "merchant")))
      throw refusal("wrong_status", `${number} (${status})`);
    const parcel = (): Parcel => parcelOf(change, correction.parcel);
    if (Object.keys(typed).length > 0) {
      const hasAddress = ADDRESS_FIELDS.some((name) => name in typed);
      const problems = await correctOrder(change, {
        ...typed,
        parcel: hasAddress ? String(parcel().position + 1) : undefined,
      });
      if (Object.keys(problems).length > 0) return problems;
    }
    if (correction.removeAddress && parcel().address) await removeAddress(change, parcel());
    if (variantId) await chooseFor(change, parcel(), variantId);
    if (tracking !== undefined) await setTracking(change, parcel(), plainLine(tracking) || null);
    if (code !== undefined) await setCode(change, plainText(code) || null, correction.force);
    return {};
  });
}

function parcelOf({ order }: OrderChange, number: string | undefined): Parcel {
  const parcels = shippedParcels(order);
  const parcel = parcels.find(({ position }) => (number ? number === String(position + 1) : parcels.length === 1));
  if (!parcel) throw refusal("no_parcel", order.number);
  return parcel;
}

async function chooseFor(change: OrderChange, parcel: Parcel, variantId: string): Promise<void> {
  const { number, status } = change.order;
  const open = parcel.lines.find(({ isOpen }) => isOpen);
  if (!open || status !== "paid") throw refusal("wrong_status", `${number} (${status})`);
  if (!(await choose(change, parcel, { ...open, variantId, isOpen: false }))) throw refusal("not_available", number);
  await mailChoice(change, parcel.position);
}

async function setTracking(
  change: OrderChange,
  { position, tracking: before }: Parcel,
  tracking: string | null,
): Promise<void> {
  const { number, status } = change.order;
  if (tracking === before) return;
  if (status === "awaiting_payment") throw refusal("wrong_status", `${number} (${status})`);
  checkTracking(change.order, tracking ?? "");
  await record(change, "tracking_changed", changingParcels([{ position, tracking }]), position);
  if (tracking && status === "fulfilled") await mailFulfilled(change);
}

/** The gift's mail is taken back if it still waits, and the right one is sent. */
async function setCode(change: OrderChange, code: string | null, force?: boolean): Promise<void> {
  const before = change.order;
  const parcel = before.parcels.find(({ delivery }) => delivery === "digital");
  if (!parcel) throw refusal("code_unwanted", before.number);
  if (before.status !== "fulfilled") throw refusal("wrong_status", `${before.number} (${before.status})`);
  if (code === parcel.code) return;
  if (code) checkCodes(before, code, force);
  await record(change, "code_changed", changingParcels([{ position: parcel.position, code }]));
  await mailCorrection(change, before);
}
