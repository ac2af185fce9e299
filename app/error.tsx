"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";
import { pageMessages } from "@/lib/i18n/messages";
import { spokenLocale } from "@/lib/i18n/negotiate";

export default function PageError({ error }: { error: Error & { digest?: string } }): ReactNode {
  const locale = spokenLocale(globalThis.navigator?.languages.join()) ?? "en";
  const t = pageMessages(locale);
  return (
    <DeadEnd lang={locale} title={t("failed")} advice={t("failedAdvice")}>
      <Button look="primary" onClick={() => location.reload()}>
        {t("tryAgain")}
      </Button>
      {error.digest && <p className="text-sm text-muted">{t("reference", { reference: error.digest })}</p>}
    </DeadEnd>
  );
}
