import type { ReactNode } from "react";
import { undoRemoval } from "@/components/widgets/actions/session";
import { useWidget } from "@/components/widgets/state/hooks";

/** Says whose entry was taken off the shortlist, and offers it back. With a `giftId`, only for that gift. */
export function Removal({ giftId, className }: { giftId?: string; className: string }): ReactNode {
  const { widget, state, t } = useWidget();
  const { removed } = state;
  if (!removed || (giftId !== undefined && giftId !== removed.giftId)) return null;
  return (
    <p role="status" className={`flex flex-wrap items-center justify-between gap-x-3 ${className}`}>
      {giftId === undefined && `${removed.title}: `}
      {removed.for ? t("removedFor", { name: removed.for }) : t("removed")}
      <button className="text-link" onClick={() => undoRemoval(widget, removed)}>
        {t("undo")}
      </button>
    </p>
  );
}
