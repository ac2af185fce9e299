import { isWebAddress } from "@/lib/contracts/order-page";
import { type Order, unitsOf } from "../order";
import { refusal } from "./refusals";

const LONGEST = { tracking: 500, code: 10_000 };

export function checkTracking({ number }: Order, tracking: string): void {
  if (tracking.length > LONGEST.tracking) throw refusal("too_long", number);
}

/** Each unit needs a code or a link of its own. Beside codes, a link only says where they are redeemed. */
export function checkCodes({ number, lines }: Order, text: string, force?: boolean): void {
  const units = unitsOf(lines, "digital");
  if (text.length > LONGEST.code) throw refusal("too_long", number);
  if (units > 0 !== Boolean(text)) throw refusal(units > 0 ? "code_missing" : "code_unwanted", number);
  const given = [...new Set(text.split("\n").flatMap((line) => line.trim() || []))];
  const codes = given.filter((line) => !isWebAddress(line)).length || given.length;
  if (codes !== units && given.length !== units && !force)
    throw refusal("code_count", `${number} (${codes} for ${units})`);
}
