import { ArrowUpRight, Check, Copy } from "@openai/apps-sdk-ui/components/Icon";
import { type ReactNode, useRef, useState } from "react";
import { openLink } from "@/components/widgets/actions/navigation";
import { Action } from "@/components/widgets/parts/action";
import { useWidget } from "@/components/widgets/state/hooks";

export function ShareLink({ address }: { address: string }): ReactNode {
  const { widget, t } = useWidget();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  // Hosts deny frames the Clipboard API, while the old command still works. If not, the address is left selected.
  function copy(): void {
    field.current?.select();
    setCopied(document.execCommand("copy"));
  }

  return (
    <div className="mt-7 rounded-2xl border border-default p-4">
      <h2 className="font-semibold">{t("share")}</h2>
      <p role="status" className="text-xs text-secondary">
        {t(copied ? "copied" : "shareAdvice")}
      </p>
      <div className="mt-3 flex gap-2">
        <input ref={field} readOnly aria-label={t("shareLink")} value={address} className="control truncate" />
        <Action size="xl" uniform aria-label={t("copyLink")} title={t("copyLink")} onClick={copy}>
          {copied ? <Check /> : <Copy />}
        </Action>
        <Action
          size="xl"
          uniform
          aria-label={t("openLink")}
          title={t("openLink")}
          onClick={() => openLink(widget, address)}
        >
          <ArrowUpRight />
        </Action>
      </div>
    </div>
  );
}
