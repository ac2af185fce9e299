import type { Reading } from "../draft";
import { problemAt } from "../problems";

/** The headers to add to a request, by where it goes. It is asked again at each redirect. */
export type Signer = (url: URL) => Record<string, string> | undefined;

/**
 * Shopify limits unknown programs most strictly, and knows the merchant's by three fixed headers. Whoever has them can
 * use them, so they go only to Shopify's own paths, at the shop's own host.
 */
export function shopifySigner(shop: URL, reading: Reading): Signer {
  const { signature } = reading;
  const site = ({ host }: URL): string => host.replace(/^www\./, "");
  return (url) => {
    if (!signature || site(url) !== site(shop) || !/\/(?:products\.json|cart\.js|meta\.json)$/.test(url.pathname))
      return undefined;
    if (Number(/;expires=(\d+)/.exec(signature.input)?.[1]) * 1000 < Date.now()) {
      reading.report(problemAt(0, "signature_expired"));
      return undefined;
    }
    return {
      signature: signature.value,
      "signature-input": signature.input,
      "signature-agent": '"https://shopify.com"',
    };
  };
}
