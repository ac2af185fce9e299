import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { usePageWording } from "@/components/ui/page-wording";

interface FrameStandInProps {
  height: number;
  failed: boolean;
  retry: () => void;
}

/** Holds a widget's place while its HTML loads, or says that it did not. */
export function FrameStandIn({ height, failed, retry }: FrameStandInProps): ReactNode {
  const { t } = usePageWording();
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
