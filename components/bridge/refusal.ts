/**
 * A tool's error is written for a model, in English, and its text is all that every host passes on. So the reason is
 * read from that text. tests/components/widgets/refusals.test.ts holds these patterns to the server's real words.
 */
const REASONS = {
  gone: /^No gift on sale has the id|^The gift ".*" is no longer sold/,
  soldOut: /^The gift ".*" is sold out\. /,
  fewLeft: /^The gift ".*" has only (?<count>\d+) left/,
  variant: /^The gift ".*" (has no variant|comes in \d+ variants)/,
  tooMany: /^One order takes at most (?<count>\d+)/,
  day: /^This order cannot be delivered on .* from (?<from>\d{4}-\d\d-\d\d) to (?<to>\d{4}-\d\d-\d\d)/,
  noCountry: /^There is no country to which/,
  noCheckout: /^This shop('s card payments are not set up| takes orders on its own site)/,
  noOrder: /^No order has that orderId/,
  noSession: /^No session has that sessionId/,
  fullShortlist: /^A shortlist holds at most (?<count>\d+)/,
  busy: /^Too many calls/,
  fault: /^Something went wrong on the shop's side \(reference (?<reference>[\w-]+)\)/,
};

export type RefusalReason = keyof typeof REASONS;

export interface KnownRefusal {
  reason: RefusalReason;
  facts: Partial<Record<"count" | "from" | "to" | "reference", string>>;
}

export function readRefusal(text: string): KnownRefusal | undefined {
  for (const [reason, pattern] of Object.entries(REASONS)) {
    const found = pattern.exec(text);
    if (found) return { reason: reason as RefusalReason, facts: { ...found.groups } };
  }
  return undefined;
}
