import type { Language } from "@/lib/contracts/language";
import type { Lists } from "./types";

/** The phrases of a comma-separated list, which may run over several lines. */
export function splitList(list = ""): string[] {
  return list
    .split(",")
    .map((phrase) => phrase.trim().replace(/\s+/g, " "))
    .filter(Boolean);
}

/** How an interest or an occasion is shown to a shopper: its first name. */
export function labelOf(entry: { names: Lists }, language: Language): string {
  return splitList(entry.names[language])[0] ?? "";
}
