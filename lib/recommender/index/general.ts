import type { Classification } from "@/lib/taxonomy/classify";
import { thingById } from "@/lib/taxonomy/things";

const RISKY = ["adult", "lingerie", "tobacco", "weapon"];
const BY_FORM = {
  food: 0.68,
  keepsake: 0.66,
  care: 0.62,
  toy: 0.62,
  wear: 0.56,
  gear: 0.55,
  accessory: 0.45,
  furnishing: 0.42,
  supply: 0.36,
};
const UNKNOWN_FORM = 0.52;
const SAFE = 0.9;
/** Enough to come first for a child, once the fit of other goods has been counted against them. */
const FOR_CHILDREN = 0.78;

/** How safe a gift is for someone of whom nothing is known, from 0 to 1. */
export function generalAppeal({ thing: thingId, traits, interests, cut, audience }: Classification): number {
  if (traits.some((trait) => RISKY.includes(trait))) return 0;
  const thing = thingId === null ? undefined : thingById(thingId);
  const usual = thing?.safe
    ? SAFE
    : audience === "child" || audience === "baby"
      ? FOR_CHILDREN
      : thing
        ? BY_FORM[thing.goods.form]
        : UNKNOWN_FORM;
  const base = traits.includes("popular") ? (1 + Math.max(usual, SAFE - 0.1)) / 2 : usual;
  // A mug is safe; a golf mug needs a golfer.
  const isThemed = usual !== FOR_CHILDREN && interests.some(({ basis }) => basis === "theme");
  const isDivisive = ["alcohol", "blade", "intimate", "underwear"].some((trait) => traits.includes(trait));
  return base * (isThemed ? 0.8 : 1) * (isDivisive ? 0.6 : 1) * (cut ? 0.85 : 1);
}
