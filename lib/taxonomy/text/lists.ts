import type { List } from "@/lib/languages/words";

/** The phrases of a list, which may run over several lines. */
export function splitList(list: List = ""): string[] {
  return list
    .split(/[,;]/)
    .map((phrase) => phrase.trim().replace(/\s+/g, " "))
    .filter(Boolean);
}

/** The phrase by which a list's subject is shown. */
export function firstOf(list: List = ""): string {
  return /^[^,;]*/.exec(list)?.[0] ?? "";
}
