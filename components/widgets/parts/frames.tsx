import { ArrowLeft, Heart, Sparkles } from "@openai/apps-sdk-ui/components/Icon";
import { type ReactNode, useEffect, useRef } from "react";
import { goBack } from "@/components/widgets/actions/navigation";
import { openShortlist, openWizard } from "@/components/widgets/actions/session";
import { useWidget } from "@/components/widgets/state/hooks";
import { trailOf } from "@/components/widgets/state/widget";
import { Action } from "./action";
import { NoticeBar } from "./notice-bar";

/** The small form that a widget has within the chat. */
export function InlineFrame({ children }: { children: ReactNode }): ReactNode {
  return (
    <main className="flex flex-col gap-3 p-4">
      <Content>{children}</Content>
      <NoticeBar />
    </main>
  );
}

/** The full app: it fills the screen, or, in place, is as tall as its content. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  const { layout, host } = useWidget();
  const fullscreen = layout === "fullscreen";
  const { top = 0, right = 0, bottom = 0, left = 0 } = (fullscreen && host.safeArea) || {};
  return (
    <div className={fullscreen ? "min-h-dvh" : ""} style={{ padding: `0 ${right}px ${bottom}px ${left}px` }}>
      <header className={`z-20 bg-surface ${fullscreen ? "sticky top-0" : ""}`} style={{ paddingTop: top }}>
        <div className="border-b border-subtle">
          <Toolbar />
        </div>
        <NoticeBar className="mx-auto max-w-5xl px-4 py-3 sm:px-6" />
      </header>
      <main className="mx-auto max-w-5xl px-4 py-5 sm:px-6 sm:py-6">
        <Content>{children}</Content>
      </main>
    </div>
  );
}

function Toolbar(): ReactNode {
  const { widget, state, t } = useWidget();
  const current = state.opening ?? state.views.at(-1);
  const saved = state.shortlist?.shortlist.length ?? 0;
  const ready = state.views.length > 0 && widget.bridge.can("callTool");
  return (
    <div className="mx-auto flex h-14 max-w-5xl items-center gap-1 px-4 sm:px-6">
      {(state.views.length > 1 || state.opening) && (
        <Action variant="ghost" uniform className="-ms-2" aria-label={t("back")} onClick={() => goBack(widget)}>
          <ArrowLeft />
        </Action>
      )}
      <p className="heading-xs min-w-0 flex-1 truncate">{state.shop?.name}</p>
      {ready && current?.name !== "wizard" && (
        <Action variant="ghost" onClick={() => openWizard(widget)}>
          <Sparkles />
          <span className="max-sm:sr-only">{t(widget.kind === "finder" ? "newSearch" : "guideMe")}</span>
        </Action>
      )}
      {ready && (
        <Action
          aria-label={t("shortlistCount", { count: saved })}
          aria-current={current?.name === "shortlist" ? "page" : undefined}
          onClick={() => current?.name !== "shortlist" && openShortlist(widget)}
        >
          <Heart />
          <span className="max-sm:hidden">{t("shortlist")}</span>
          {saved > 0 && <span className="tabular-nums">{saved}</span>}
        </Action>
      )}
    </div>
  );
}

/** When the shopper moves to another view, the keyboard, the screen reader and the scroll position move with them. */
function Content({ children }: { children: ReactNode }): ReactNode {
  const { widget, state, layout } = useWidget();
  const element = useRef<HTMLDivElement>(null);
  const trail = trailOf(widget);
  const view = trail.at(-1);
  const place = `${state.opening ? "" : trail.length} ${view?.name} ${view?.name === "wizard" ? view.step : ""}`;

  useEffect(() => {
    if (!widget.store.get().touched) return;
    const heading = element.current?.querySelector("h1") ?? element.current;
    heading?.focus({ preventScroll: true });
    // In place, it is the page around the frame that has scrolled.
    if (layout === "in-place") document.querySelector("header")?.scrollIntoView({ block: "nearest" });
    else window.scrollTo(0, 0);
  }, [widget, place, layout]);

  return (
    <div ref={element} tabIndex={-1}>
      {children}
    </div>
  );
}
