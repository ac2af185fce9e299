import type { Language } from "@/lib/contracts/language";
import { memoise } from "../text/memo";
import type { Lists } from "./types";

/** The phrases of a comma-separated list, which may run over several lines. */
export function splitList(list = ""): string[] {
  return list
    .split(",")
    .map((phrase) => phrase.trim().replace(/\s+/g, " "))
    .filter(Boolean);
}

const firstOf = memoise(5000, (list) => splitList(list)[0] ?? "");

/** How an interest or an occasion is shown to a shopper: its first name. */
export function labelOf(entry: { names: Lists }, language: Language): string {
  return firstOf(entry.names[language]);
}
