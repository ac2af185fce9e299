import { type ReactNode, useRef, useState } from "react";
import { readWidget } from "@/components/host/connector";
import { FrameStandIn } from "@/components/host/frame-stand-in";
import type { DisplayMode } from "@/components/host/types";
import { useResource } from "@/components/host/use-resource";
import { useTheme } from "@/components/host/use-theme";
import { WidgetFrame } from "@/components/host/widget-frame";
import { widgetAbilities } from "@/components/preview/conversation/widget-abilities";
import { WIDTHS } from "@/components/preview/developer/host-settings";
import { Icon } from "@/components/preview/icon";
import { usePreview } from "@/components/preview/preview-context";
import { Button } from "@/components/ui/button";
import type { FinishedCall } from "@/lib/contracts/chat";

const INITIAL_HEIGHT = 420;
const INLINE = "static block w-full rounded-2xl";
const FULLSCREEN =
  "m-auto flex h-dvh max-h-none w-full max-w-5xl flex-col backdrop:bg-black/55 max-sm:border-0 sm:h-[calc(100dvh-2rem)] sm:rounded-2xl";

interface ChatWidgetProps {
  entryId: string;
  uri: string;
  call: FinishedCall;
  viewState: unknown;
}

/** A frame that is moved reloads, so it always stands in a dialog, which is laid out in the chat until it opens. */
export function ChatWidget({ entryId, uri, call, viewState }: ChatWidgetProps): ReactNode {
  const { t, locale, settings, transcript, conversation } = usePreview();
  const { bridge, faults, width } = settings;
  const theme = useTheme(settings.theme);
  const { resource, failed, retry } = useResource(readWidget, uri);
  const dialog = useRef<HTMLDialogElement>(null);
  /** While it is fullscreen: the room that it left in the chat. */
  const [room, setRoom] = useState<number>();
  const fullscreen = room !== undefined;

  function setDisplayMode(mode: DisplayMode): DisplayMode {
    if (mode === "inline") dialog.current?.close();
    else if (dialog.current && !dialog.current.open) {
      setRoom(dialog.current.offsetHeight);
      dialog.current.showModal();
    }
    return mode;
  }

  const abilities = widgetAbilities(entryId, transcript, conversation, faults);
  function say(text: string): void {
    setDisplayMode("inline");
    abilities.say(text);
  }

  return (
    <div style={{ height: room }}>
      <dialog
        ref={dialog}
        role={fullscreen ? undefined : "group"}
        aria-label={conversation.stage.shop.name}
        onClose={() => setRoom(undefined)}
        onClick={({ target, currentTarget }) => target === currentTarget && currentTarget.close()}
        className={`overflow-hidden border bg-widget text-ink ${fullscreen ? FULLSCREEN : INLINE}`}
        style={fullscreen && width !== "desktop" ? { maxWidth: WIDTHS[width] } : undefined}
      >
        {fullscreen && (
          <div className="flex h-12 shrink-0 items-center gap-2 border-b ps-4 pe-2">
            <img src="/api/icon" alt="" className="size-5 rounded object-contain" />
            <span className="me-auto truncate text-sm font-medium">{conversation.stage.shop.name}</span>
            <Button small look="quiet" className="shrink-0" onClick={() => setDisplayMode("inline")}>
              {t("backToChat")}
              <Icon name="close" />
            </Button>
          </div>
        )}
        {resource ? (
          <WidgetFrame
            {...{ resource, viewState, bridge, faults, theme, locale }}
            title={t("widgetTitle", { tool: call.name })}
            input={call.arguments}
            result={call.result}
            abilities={{ ...abilities, say, setDisplayMode }}
            displayMode={fullscreen ? "fullscreen" : "inline"}
            initialHeight={INITIAL_HEIGHT}
          />
        ) : (
          <FrameStandIn {...{ failed, retry }} height={INITIAL_HEIGHT} />
        )}
      </dialog>
    </div>
  );
}
