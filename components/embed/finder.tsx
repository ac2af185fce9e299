"use client";

import { type ReactNode, useEffect, useRef } from "react";
import { isFields } from "@/components/bridge/readers";
import type { WidgetResource } from "@/components/host/connector";
import { FrameStandIn } from "@/components/host/frame-stand-in";
import type { Theme } from "@/components/host/types";
import { useResource } from "@/components/host/use-resource";
import { useTheme } from "@/components/host/use-theme";
import { WidgetFrame } from "@/components/host/widget-frame";
import { usePageWording } from "@/components/ui/page-wording";
import type { CallResult } from "@/lib/contracts/chat";
import { callForFinder } from "./calls";
import { HEIGHT_MESSAGE, tellSite, TOP_MESSAGE } from "./loader";
import { keepFinder, recallFinder, recallSession } from "./memory";

const INITIAL_HEIGHT = 420;

interface FinderProps {
  /** What the widget starts from, as if a tool had given it. */
  result: CallResult;
  widgetAddress: string;
  locale: string;
  theme?: Theme;
  /** Above the widget. */
  children?: ReactNode;
  withModel: boolean;
}

/** The wizard and the cards with no chat around them: this page is their host. */
export function Finder({
  result: firstResult,
  widgetAddress,
  locale,
  theme: chosenTheme,
  children,
  withModel,
}: FinderProps): ReactNode {
  const { t } = usePageWording();
  const box = useRef<HTMLElement>(null);
  const theme = useTheme(chosenTheme);
  const { resource, failed, retry } = useResource(fetchWidget, widgetAddress);

  useEffect(() => reportHeightOf(box.current), []);
  useEffect(passOnNewScreens, []);

  return (
    <main ref={box} className="mx-auto max-w-5xl overflow-hidden rounded-box border bg-widget">
      {children}
      {resource ? (
        <WidgetFrame
          {...{ resource, theme, locale }}
          title={t("giftFinder")}
          input={{ sessionId: recallSession(), withModel, isNamed: Boolean(children) }}
          result={firstResult}
          viewState={recallFinder("sessionStorage")[locale]}
          abilities={{
            callTool: (name, args) => callForFinder(name, args, locale),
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

/** Only the site's own page knows what covers the top of the window. */
function passOnNewScreens(): () => void {
  const onMessage = ({ source, data }: MessageEvent<unknown>): void => {
    if (source === window.frames[0] && isFields(data) && data.showTop) tellSite({ type: TOP_MESSAGE });
  };
  window.addEventListener("message", onMessage);
  return () => window.removeEventListener("message", onMessage);
}

function reportHeightOf(box: HTMLElement | null): (() => void) | undefined {
  if (!box) return undefined;
  const observer = new ResizeObserver(() =>
    tellSite({ type: HEIGHT_MESSAGE, height: Math.ceil(box.getBoundingClientRect().height) }),
  );
  observer.observe(box);
  return () => observer.disconnect();
}
