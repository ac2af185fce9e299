"use client";

import { type ReactNode, useEffect, useRef } from "react";
import type { Fields } from "@/components/bridge/types";
import { callTool, type WidgetResource } from "@/components/host/connector";
import { FrameStandIn } from "@/components/host/frame-stand-in";
import type { Theme } from "@/components/host/types";
import { useResource } from "@/components/host/use-resource";
import { useTheme } from "@/components/host/use-theme";
import { WidgetFrame } from "@/components/host/widget-frame";
import { usePageWording } from "@/components/ui/page-wording";
import type { CallResult } from "@/lib/contracts/chat";
import { HEIGHT_MESSAGE, tellSite } from "./loader";
import { keepFinder, recallFinder } from "./memory";

const INITIAL_HEIGHT = 420;

interface FinderProps {
  /** What the widget starts from, as if a tool had given it. */
  result: CallResult;
  widgetAddress: string;
  locale: string;
  theme?: Theme;
  /** Above the widget. */
  children?: ReactNode;
}

/** The wizard and the cards with no chat around them: this page is their host. */
export function Finder({
  result: firstResult,
  widgetAddress,
  locale,
  theme: chosenTheme,
  children,
}: FinderProps): ReactNode {
  const { t } = usePageWording();
  const box = useRef<HTMLElement>(null);
  const theme = useTheme(chosenTheme);
  const { resource, failed, retry } = useResource(fetchWidget, widgetAddress);

  useEffect(() => reportHeightOf(box.current), []);

  async function callKeepingSession(name: string, args: Fields): Promise<CallResult> {
    const result = await callTool(name, args, locale);
    const sessionId = result.structuredContent?.sessionId;
    if (sessionId) keepFinder("localStorage", { sessionId });
    return result;
  }

  return (
    <main ref={box} className="mx-auto max-w-5xl overflow-hidden rounded-box border bg-widget">
      {children}
      {resource ? (
        <WidgetFrame
          {...{ resource, theme, locale }}
          title={t("giftFinder")}
          input={recallFinder("localStorage")}
          result={firstResult}
          viewState={recallFinder("sessionStorage")[locale]}
          abilities={{
            callTool: callKeepingSession,
            saveState: (state) => keepFinder("sessionStorage", { [locale]: state }),
          }}
          bridge="mcp-apps"
          faults={[]}
          displayMode="inline"
          initialHeight={INITIAL_HEIGHT}
        />
      ) : (
        <FrameStandIn {...{ failed, retry }} height={INITIAL_HEIGHT} />
      )}
    </main>
  );
}

async function fetchWidget(address: string): Promise<WidgetResource> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return { html: await response.text() };
}

function reportHeightOf(box: HTMLElement | null): (() => void) | undefined {
  if (!box) return undefined;
  const observer = new ResizeObserver(() =>
    tellSite({ type: HEIGHT_MESSAGE, height: Math.ceil(box.getBoundingClientRect().height) }),
  );
  observer.observe(box);
  return () => observer.disconnect();
}
