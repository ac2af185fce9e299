import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { type MountedWidget, mountWidget, type WidgetMount } from "./mount-widget";
import { openInNewTab } from "./open-link";
import type { HostAbilities, Surroundings } from "./types";

const MOST_HEIGHT = 20_000;

interface WidgetFrameProps extends Omit<WidgetMount, "abilities">, Surroundings {
  title: string;
  abilities: Omit<HostAbilities, "resize" | "openLink">;
  /** Until the widget reports its own. */
  initialHeight: number;
}

/** A widget in its sandbox. Only the surroundings change afterwards: a new `key` mounts it afresh, as a reload would. */
export function WidgetFrame(props: WidgetFrameProps): ReactNode {
  const { title, theme, locale, displayMode, initialHeight, abilities, ...mount } = props;
  const frame = useRef<HTMLIFrameElement>(null);
  const mounted = useRef<MountedWidget>(undefined);
  const [height, setHeight] = useState(initialHeight);

  const start = useEffectEvent((element: HTMLIFrameElement) => {
    const resize = (pixels: number): void => setHeight(Math.min(pixels, MOST_HEIGHT));
    const all = { ...abilities, resize, openLink: openInNewTab };
    return mountWidget(element, { ...mount, abilities: all }, { theme, locale, displayMode });
  });

  useEffect(() => {
    if (frame.current) mounted.current = start(frame.current);
    return mounted.current?.unmount;
  }, []);

  useEffect(() => mounted.current?.update({ theme, locale, displayMode }), [theme, locale, displayMode]);

  return (
    <iframe
      ref={frame}
      title={title}
      // Without `allow-same-origin`, a widget can reach neither this page nor its storage.
      sandbox="allow-scripts allow-forms"
      allow="clipboard-write *"
      className="block min-h-0 w-full grow"
      style={{ height: displayMode === "inline" ? height : 0 }}
    />
  );
}
