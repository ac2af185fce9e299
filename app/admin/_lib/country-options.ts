import { byLabel, type Option } from "@/components/admin/options";
import { formatCountry } from "@/lib/i18n/format";
import { COUNTRIES } from "@/lib/shop/countries";

export function countryOptions(locale: string): Option[] {
  return byLabel(
    COUNTRIES.map((code) => ({ value: code, label: formatCountry(code, locale) })),
    locale,
  );
}
