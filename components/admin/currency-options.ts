import { CURRENCIES } from "@/lib/contracts/currencies";
import type { Option } from "./options";

export function currencyOptions(locale: string): Option[] {
  const names = new Intl.DisplayNames(locale, { type: "currency" });
  return CURRENCIES.map((code) => ({ value: code, label: `${code} · ${names.of(code)}` }));
}
