import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";
import { pageMessages } from "@/lib/i18n/messages";
import { readerLocale } from "./page-request";

export default async function NotFound(): Promise<ReactNode> {
  const locale = (await readerLocale()) ?? "en";
  const t = pageMessages(locale);
  return (
    <DeadEnd lang={locale} title={t("notFound")} advice={t("notFoundAdvice")}>
      <LinkButton look="primary" href="/">
        {t("findGift")}
      </LinkButton>
    </DeadEnd>
  );
}
