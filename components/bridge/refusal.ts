import { type Refusal, type RefusalCode, type RefusalFacts, splitRefusal } from "@/lib/contracts/refusal";
import { fields, maybe, number, object, type Reader, text } from "./readers";
import { day } from "./results";

const none = object({});
const aboutGift = object({ giftId: text });
const limit = object({ most: number });

const FACTS: { [Code in RefusalCode]: Reader<RefusalFacts[Code]> } = {
  not_on_sale: aboutGift,
  sold_out: aboutGift,
  few_left: object({ giftId: text, left: number }),
  choose_variant: aboutGift,
  too_many_units: limit,
  too_few_of_gift: object({ giftId: text, least: number }),
  too_many_of_gift: object({ giftId: text, most: number }),
  needs_text: object({ giftId: text, label: text }),
  text_too_long: object({ giftId: text, label: text, most: number }),
  day_out_of_range: object({ earliest: day, latest: day }),
  no_common_country: none,
  no_checkout: none,
  orders_paused: none,
  unknown_order: none,
  unknown_session: none,
  shortlist_full: limit,
  rate_limited: object({ seconds: number }),
  server_fault: object({ reference: text }),
  invalid_request: none,
};

/** The code and facts in a refused call's text. Undefined for a host's own error, or a code newer than this widget. */
export const readRefusal = maybe((resultText): Refusal => {
  const { code, facts } = fields(JSON.parse(splitRefusal(text(resultText)).json ?? ""));
  return { code, facts: FACTS[code as RefusalCode](facts) } as Refusal;
});
