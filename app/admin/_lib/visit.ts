import { headers } from "next/headers";
import type { Storefront } from "@/lib/catalog/storefront";
import { languageOf } from "@/lib/contracts/language";
import { spokenLocale } from "@/lib/i18n/negotiate";
import { isFromAnotherSite } from "@/lib/services/admin/same-site";
import { isSession } from "@/lib/services/admin/sessions";
import { services } from "@/lib/services/registry";
import type { Services } from "@/lib/services/services";
import { readCookie } from "./cookies";

/** One request to the console. */
export interface Visit {
  shop: Services;
  storefront: Storefront;
  locale: string;
  query: URLSearchParams;
  isSignedIn: boolean;
  isForeign: boolean;
}

export async function readVisit(query: URLSearchParams): Promise<Visit> {
  const shop = services();
  const storefront = await shop.storefront();
  const sent = await headers();
  const browsers = spokenLocale(sent.get("accept-language"));
  const chosen = spokenLocale(query.get("lang") ?? (await readCookie("language")));
  // The browser's locale also knows the region, and so how to write dates and numbers.
  const locale = browsers && (!chosen || languageOf(browsers) === chosen) ? browsers : (chosen ?? storefront.language);
  return {
    shop,
    storefront,
    locale,
    query,
    isSignedIn: await isSession(shop, await readCookie("session")),
    isForeign: isFromAnotherSite(sent, shop.env.origin),
  };
}
