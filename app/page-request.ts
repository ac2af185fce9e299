import { headers } from "next/headers";
import { spokenLocale } from "@/lib/i18n/negotiate";

export type Query = Record<string, string | string[] | undefined>;

/** The reader's locale, from `?lang=` or else their browser, if we speak its language. */
export async function readerLocale(query: Query = {}): Promise<string | undefined> {
  return spokenLocale(query.lang) ?? spokenLocale((await headers()).get("accept-language"));
}
