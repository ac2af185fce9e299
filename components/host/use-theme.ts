import { useSyncExternalStore } from "react";
import type { Theme } from "./types";

const DARK = "(prefers-color-scheme: dark)";

function subscribe(listener: () => void): () => void {
  const query = matchMedia(DARK);
  query.addEventListener("change", listener);
  return () => query.removeEventListener("change", listener);
}

/** The chosen theme, or else the system's. */
export function useTheme(chosen: Theme | undefined): Theme {
  const dark = useSyncExternalStore(
    subscribe,
    () => matchMedia(DARK).matches,
    () => false,
  );
  return chosen ?? (dark ? "dark" : "light");
}
