"use client";

import { type ReactNode, useSyncExternalStore } from "react";

const never = () => () => undefined;

/** Tells the server the browser's time zone. Without scripts it stays empty, and the form works as well. */
export function TimeZoneField(): ReactNode {
  const timeZone = useSyncExternalStore(
    never,
    () => Intl.DateTimeFormat().resolvedOptions().timeZone,
    () => "",
  );
  return <input type="hidden" name="timeZone" value={timeZone} />;
}
