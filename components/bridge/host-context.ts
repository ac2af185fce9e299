import { canonicalLocale } from "@/lib/contracts/locale";
import { maybe, number, object, oneOf, or, text } from "./readers";
import type { HostState } from "./types";

const inset = or(number, 0);

const context = object({
  theme: maybe(oneOf("light", "dark")),
  locale: canonicalLocale,
  displayMode: maybe((data) => (text(data) === "fullscreen" ? "fullscreen" : "inline")),
  safeArea: maybe(object({ top: inset, right: inset, bottom: inset, left: inset })),
  viewState: (data) => data ?? undefined,
});

/** The usable parts of a context update. Updates are partial, so what is absent or malformed changes nothing. */
export function readHostContext(update: Partial<Record<keyof HostState, unknown>>): Partial<HostState> {
  return Object.fromEntries(Object.entries(context(update)).filter(([, value]) => value !== undefined));
}
