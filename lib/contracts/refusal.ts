/** The facts that come with each reason for which a tool says no. Programs rely on these names, so they never change. */
export interface RefusalFacts {
  not_on_sale: { giftId: string };
  sold_out: { giftId: string };
  few_left: { giftId: string; left: number };
  choose_variant: { giftId: string };
  too_many_units: { most: number };
  /** `least` and `most` are of this gift in one order. */
  too_few_of_gift: { giftId: string; least: number };
  too_many_of_gift: { giftId: string; most: number };
  needs_text: { giftId: string; label: string };
  text_too_long: { giftId: string; label: string; most: number };
  /** ISO dates. */
  day_out_of_range: { earliest: string; latest: string };
  no_common_country: NoFacts;
  no_checkout: NoFacts;
  orders_paused: NoFacts;
  unknown_order: NoFacts;
  unknown_session: NoFacts;
  shortlist_full: { most: number };
  rate_limited: { seconds: number };
  server_fault: { reference: string };
  /** The caller's own mistake, such as a misnamed argument. Only the text says more. */
  invalid_request: NoFacts;
}

type NoFacts = Record<string, never>;

export type RefusalCode = keyof RefusalFacts;
export type Refusal = { [Code in RefusalCode]: { code: Code; facts: RefusalFacts[Code] } }[RefusalCode];

export const INVALID_REQUEST: Refusal = { code: "invalid_request", facts: {} };

const LABEL = "Refusal: ";

/** The last line of a refused call's text, which is all that some hosts pass on. */
export function refusalLine(refusal: Refusal): string {
  return LABEL + JSON.stringify(refusal);
}

/** A refused call's text, parted into the sentences and the JSON of its last line. */
export function splitRefusal(text: string): { words: string; json?: string } {
  const at = text.lastIndexOf(`\n${LABEL}`);
  if (at < 0) return { words: text };
  return { words: text.slice(0, at), json: text.slice(at + 1 + LABEL.length).split("\n")[0] };
}
