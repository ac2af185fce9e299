import type { ReactNode, Ref } from "react";
import { Button } from "@/components/ui/button";
import { Icon } from "./icon";
import { usePreview } from "./preview-context";

interface TopBarProps {
  name: string;
  panelOpen: boolean;
  onTogglePanel: () => void;
  toggleRef: Ref<HTMLButtonElement>;
}

export function TopBar({ name, panelOpen, onTogglePanel, toggleRef }: TopBarProps): ReactNode {
  const { t, state, conversation } = usePreview();
  const started = state.entries.length > 0;
  const Name = started ? "h1" : "p";
  return (
    <header className="sticky top-0 z-20 flex h-14 shrink-0 items-center gap-1 bg-page/90 ps-4 pe-2 backdrop-blur sm:pe-4">
      <img src="/api/icon" alt="" className="size-7 rounded-md object-contain" />
      <Name className="ms-1.5 me-auto truncate font-semibold">{name}</Name>
      <Button
        small
        look="quiet"
        className="shrink-0"
        onClick={() => void conversation.send(t("shortlist"), { verb: "shortlist" })}
      >
        <Icon name="heart" />
        <span className="max-sm:sr-only">{t("shortlist")}</span>
      </Button>
      {started && (
        <Button small look="quiet" className="shrink-0" onClick={conversation.clear}>
          <Icon name="plus" />
          <span className="max-sm:sr-only">{t("newChat")}</span>
        </Button>
      )}
      <Button small look="quiet" className="shrink-0" ref={toggleRef} aria-expanded={panelOpen} onClick={onTogglePanel}>
        <Icon name="code" />
        <span className="max-sm:sr-only">{t("developer")}</span>
      </Button>
    </header>
  );
}
