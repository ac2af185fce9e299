import type { PolicyShop } from "@/components/policies/policy-page";
import { lookOf } from "@/lib/catalog/look";
import type { Storefront } from "@/lib/catalog/storefront";
import { services } from "@/lib/services/registry";
import { type Query, readerLocale } from "./page-request";

export interface PolicyProps {
  searchParams: Promise<Query>;
}

interface PolicyRequest {
  storefront: Storefront;
  locale: string;
  shop: PolicyShop;
}

/** What the privacy, terms and support pages all start from. */
export async function readPolicyRequest({ searchParams }: PolicyProps): Promise<PolicyRequest> {
  const storefront = await services().storefront();
  const { name, language, settings } = storefront;
  const locale = (await readerLocale(await searchParams)) ?? language;
  return { storefront, locale, shop: { name, contact: settings.contact, url: settings.url, look: lookOf(storefront) } };
}
