import { InfoCircle, X } from "@openai/apps-sdk-ui/components/Icon";
import { type ReactNode, useEffect, useRef } from "react";
import { explainRefusal } from "@/components/widgets/refusals";
import { useWidget } from "@/components/widgets/state/hooks";
import { Action } from "./action";
import { ToolWords } from "./tool-words";

export function NoticeBar({ className }: { className?: string }): ReactNode {
  const { widget, state, t, locale } = useWidget();
  const { notice } = state;
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    element.current?.scrollIntoView({ block: "nearest" });
  }, [notice]);

  if (!notice) return null;
  const explanation = explainRefusal(notice.refusal ?? "", t, locale);
  return (
    <div ref={element} className={className}>
      <div role="alert" className="flex items-start gap-2.5 rounded-2xl border border-default p-2 ps-3.5">
        <InfoCircle aria-hidden className="mt-1.5 size-5" />
        <div className="min-w-0 flex-1 space-y-1 py-1.5">
          <p className="font-medium">{explanation ?? t(notice.message)}</p>
          {!explanation && <ToolWords text={notice.refusal} />}
          {notice.address && <p className="text-secondary select-all">{notice.address}</p>}
        </div>
        {notice.retry && (
          <Action size="md" onClick={notice.retry}>
            {t("retry")}
          </Action>
        )}
        <Action
          variant="ghost"
          size="md"
          uniform
          aria-label={t("dismiss")}
          onClick={() => widget.store.set({ notice: undefined })}
        >
          <X />
        </Action>
      </div>
    </div>
  );
}
