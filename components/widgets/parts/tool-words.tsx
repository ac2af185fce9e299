import type { ReactNode } from "react";
import { useWidget } from "@/components/widgets/state/hooks";
import { splitRefusal } from "@/lib/contracts/refusal";
import { clip } from "@/lib/contracts/text";

const MOST_CHARACTERS = 1_000;

/** An error that we have no words for. It is English and meant for a model, so it stays folded away. */
export function ToolWords({ text }: { text?: string }): ReactNode {
  const { t } = useWidget();
  if (!text) return null;
  return (
    <details className="text-xs text-secondary">
      <summary className="cursor-pointer py-1">{t("details")}</summary>
      <p lang="en">{clip(splitRefusal(text).words, MOST_CHARACTERS)}</p>
    </details>
  );
}
