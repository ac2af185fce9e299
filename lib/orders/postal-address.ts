import { formatAddress } from "localized-address-format";
import { formatCountry } from "@/lib/i18n/format";
import type { Address } from "./order";

/** In the order of its own country, such as "80331 München". Nothing that was typed is left out. */
export function addressLines(address: Address, locale: string): string[] {
  const { name, line1, line2, city, region, postalCode, country } = address;
  const script = /(?!\p{Script=Latin})\p{L}/u.test(line1 + city) ? "local" : "latin";
  // Japan's pattern has no place for the town, which follows the prefecture.
  const area =
    country === "JP" ? (script === "local" ? region + city : [city, region].filter(Boolean).join(", ")) : region;
  const parts = { name, addressLines: [line1, line2], locality: city, administrativeArea: area, postalCode };
  const lines = formatAddress({ ...parts, postalCountry: country }, script);
  const printed = lines.join("\n").toLowerCase();
  const unplaced = [city, region, postalCode].filter((part) => !printed.includes(part.toLowerCase()));
  return [...lines, unplaced.join(" "), formatCountry(country, locale)].filter(Boolean);
}

export function isSameAddress(a: Address | null, b: Address): boolean {
  return a !== null && (Object.keys(b) as (keyof Address)[]).every((part) => a[part] === b[part]);
}
