import { ArrowLeft, Heart, Sparkles } from "@openai/apps-sdk-ui/components/Icon";
import { type ReactNode, useEffect } from "react";
import { canGoBack, goBack } from "@/components/widgets/actions/navigation";
import { openShortlist, openWizard, preloadSession, refreshSession } from "@/components/widgets/actions/session";
import { useWidget } from "@/components/widgets/state/hooks";
import { trailOf } from "@/components/widgets/state/widget";
import { Action } from "./action";
import { FocusFollower } from "./focus-follower";
import { NoticeBar } from "./notice-bar";

/** The small form that a widget has within the chat. */
export function InlineFrame({ children }: { children: ReactNode }): ReactNode {
  return (
    <main className="flex flex-col gap-3 p-4">
      <FocusFollower>{children}</FocusFollower>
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
        <NoticeBar className="mx-auto max-w-4xl px-4 py-3 sm:px-6" />
      </header>
      <main className="mx-auto max-w-4xl px-4 py-5 sm:px-6 sm:py-6">
        <FocusFollower>{children}</FocusFollower>
      </main>
    </div>
  );
}

function Toolbar(): ReactNode {
  const { widget, state, layout, t } = useWidget();
  const current = state.opening ?? state.views.at(-1);
  const saved = state.shortlist?.shortlist.length ?? 0;
  const ready = state.views.length > 0 && widget.bridge.can("callTool");
  const detail = state.views.find((view) => view.name === "detail");
  // In fullscreen the host's own bar names the shop, and on its site its logo may.
  const isNamed = layout === "fullscreen" || widget.bridge.host.get().input?.isNamed === true;
  const name = isNamed ? undefined : (state.shop?.name ?? detail?.detail.shop.name);

  // The finder opens with the browser's shortlist, and follows it across tabs.
  const followsSession = ready && widget.kind === "finder";
  useEffect(() => {
    if (!followsSession) return undefined;
    const refresh = (): void => (document.hidden ? undefined : refreshSession(widget));
    refresh();
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, [widget, followsSession]);

  function back(): void {
    goBack(widget);
    if (trailOf(widget).at(-1)?.name === "ideas") preloadSession(widget);
  }

  return (
    <div className="mx-auto flex h-14 max-w-4xl items-center gap-1 px-4 sm:px-6">
      {canGoBack(widget) && (
        <Action variant="ghost" gutterSize="xs" className="-ms-2" aria-label={t("back")} onClick={back}>
          <ArrowLeft />
          {!name && t("back")}
        </Action>
      )}
      <p className="heading-xs min-w-0 flex-1 truncate">{name}</p>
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
