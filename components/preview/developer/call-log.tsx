import type { ReactNode } from "react";
import { textOf } from "@/components/host/connector";
import type { LoggedCall } from "@/components/preview/conversation/types";
import { usePreview } from "@/components/preview/preview-context";
import { Badge } from "@/components/ui/notice";

export function CallLog({ calls }: { calls: LoggedCall[] }): ReactNode {
  const { t } = usePreview();
  return (
    <ol className="divide-y rounded-box border">
      {calls.map(({ id, name, by, ms, arguments: args, result }) => (
        <li key={id}>
          <details>
            <summary className="flex items-center gap-2 px-3 py-2">
              <code className="me-auto truncate text-xs font-medium">{name}</code>
              {result.isError && <Badge tone="bad">isError</Badge>}
              <Badge>{t(`by_${by}`)}</Badge>
              <span className="w-12 shrink-0 text-end text-xs text-muted tabular-nums">{Math.round(ms)} ms</span>
            </summary>
            <dl className="grid grid-cols-1 gap-1 px-3 pb-3 font-mono text-xs">
              <Part name="arguments" text={JSON.stringify(args, null, 2)} />
              <Part name="content" text={textOf(result)} />
              <Part name="structuredContent" text={JSON.stringify(result.structuredContent ?? null, null, 2)} />
            </dl>
          </details>
        </li>
      ))}
    </ol>
  );
}

function Part({ name, text }: { name: string; text: string }): ReactNode {
  return (
    <>
      <dt className="mt-1 text-muted">{name}</dt>
      <dd tabIndex={0} className="max-h-72 overflow-y-auto rounded-lg bg-sunken p-2 wrap-anywhere whitespace-pre-wrap">
        {text}
      </dd>
    </>
  );
}
