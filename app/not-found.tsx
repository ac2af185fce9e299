import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";
import { lookOf } from "@/lib/catalog/look";
import type { Look } from "@/lib/contracts/look";
import { pageMessages } from "@/lib/i18n/messages";
import { services } from "@/lib/services/registry";
import { readerLocale } from "./page-request";

export default async function NotFound(): Promise<ReactNode> {
  const locale = (await readerLocale()) ?? "en";
  const t = pageMessages(locale);
  // Next.js renders this with every page, so it must not fail when the database does.
  const look: Look = await services()
    .storefront()
    .then(lookOf, () => ({}));
  return (
    <DeadEnd lang={locale} title={t("notFound")} advice={t("notFoundAdvice")} look={look}>
      <LinkButton look="primary" href="/embed">
        {t("findGift")}
      </LinkButton>
    </DeadEnd>
  );
}
