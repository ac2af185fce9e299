"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";
import { usePageWording } from "@/components/ui/page-wording";

export default function PageError({ error }: { error: Error & { digest?: string } }): ReactNode {
  const { language, t } = usePageWording();
  return (
    <DeadEnd lang={language} title={t("failed")} advice={t("failedAdvice")}>
      <Button look="primary" onClick={() => location.reload()}>
        {t("tryAgain")}
      </Button>
      {error.digest && <p className="text-sm text-muted">{t("reference", { reference: error.digest })}</p>}
    </DeadEnd>
  );
}
