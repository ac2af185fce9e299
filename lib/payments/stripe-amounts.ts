import { currencyDigits } from "@/lib/contracts/currencies";

const NO_DECIMALS = new Set("BIF CLP DJF GNF JPY KMF KRW MGA PYG RWF VND VUV XAF XOF XPF".split(" "));
const THREE_DECIMALS = new Set("BHD JOD KWD OMR TND".split(" "));

/** Stripe's digits are not always ISO 4217's: it counts ISK in hundredths, and MGA in wholes. */
function scales(currency: string): { stripe: bigint; iso: bigint } {
  const digits = NO_DECIMALS.has(currency) ? 0n : THREE_DECIMALS.has(currency) ? 3n : 2n;
  return { stripe: 10n ** digits, iso: 10n ** BigInt(currencyDigits(currency)) };
}

/** Our minor units in Stripe's, or undefined where Stripe cannot charge exactly that amount. */
export function toStripeAmount(minor: bigint, currency: string): number | undefined {
  const { stripe, iso } = scales(currency);
  const amount = (minor * stripe) / iso;
  const step = THREE_DECIMALS.has(currency) ? 10n : 1n;
  return amount * iso === minor * stripe && amount % step === 0n ? Number(amount) : undefined;
}

export function fromStripeAmount(amount: number, currency: string): bigint {
  const { stripe, iso } = scales(currency);
  return (BigInt(amount) * iso) / stripe;
}
