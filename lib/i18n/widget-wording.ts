import { languageOf } from "@/lib/contracts/language";
import { WORDING_KEY } from "@/lib/contracts/result-meta";
import { wordingOf } from "./messages";

/** The part of a tool's result that brings its widget the shopper's language. A widget carries English itself. */
export function wordingMeta(locale: string): { _meta?: Record<string, unknown> } {
  return languageOf(locale) === "en" ? {} : { _meta: { [WORDING_KEY]: wordingOf("widgets", locale) } };
}
