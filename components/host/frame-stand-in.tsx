import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { pageMessages } from "@/lib/i18n/messages";

interface FrameStandInProps {
  height: number;
  locale: string;
  failed: boolean;
  retry: () => void;
}

/** Holds a widget's place while its HTML loads, or says that it did not. */
export function FrameStandIn({ height, locale, failed, retry }: FrameStandInProps): ReactNode {
  const t = pageMessages(locale);
  return (
    <div className="grid place-content-center justify-items-center gap-3 p-4 text-center text-sm" style={{ height }}>
      <p role={failed ? "alert" : "status"} className="text-muted">
        {t(failed ? "notLoaded" : "loading")}
      </p>
      {failed && (
        <Button small onClick={retry}>
          {t("tryAgain")}
        </Button>
      )}
    </div>
  );
}
