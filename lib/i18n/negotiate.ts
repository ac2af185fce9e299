import { isLanguage } from "@/lib/contracts/language";
import { canonicalLocale } from "@/lib/contracts/locale";

/** The first locale in an `Accept-Language` header, or a `?lang=` value, whose language we speak. */
export function spokenLocale(wanted: string | string[] | null | undefined): string | undefined {
  return String(wanted ?? "")
    .split(",")
    .map((entry) => canonicalLocale(entry.split(";")[0]))
    .find((locale) => isLanguage(locale?.split("-")[0] ?? ""));
}
