import { InfoCircle } from "@openai/apps-sdk-ui/components/Icon";
import type { ReactNode } from "react";
import { explainRefusal } from "@/components/widgets/refusals";
import { useWidget } from "@/components/widgets/state/hooks";
import type { Failure } from "@/components/widgets/state/widget";
import { clip } from "@/lib/contracts/text";
import { EmptyState } from "./empty-state";
import { ToolWords } from "./tool-words";

const MOST_CHARACTERS = 4_000;

export function FailureMessage({ failure: { kind, text } }: { failure: Failure }): ReactNode {
  const { widget, t, locale } = useWidget();
  // Every result is complete as text, so its words can stand in for lost data.
  if (kind === "lost" && text) return <p className="whitespace-pre-line">{clip(text, MOST_CHARACTERS)}</p>;
  const explanation = explainRefusal(text, t, locale);
  const nextStep = t(widget.kind === "finder" ? "reloadPage" : "askAgain");
  return (
    <div role="alert">
      <EmptyState icon={<InfoCircle />} title={t(`failure_${kind}`)} text={explanation ?? nextStep}>
        {!explanation && text && <ToolWords text={text} />}
      </EmptyState>
    </div>
  );
}
