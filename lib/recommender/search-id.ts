import { createHash } from "node:crypto";
import { type Filters, filters } from "@/lib/contracts/filters";

/** A digest of a request's filters, by which picks are known to come with all that their search had. */
export function searchIdOf(input: Filters): string {
  const given = Object.fromEntries(filters.keyof().options.map((name) => [name, input[name]]));
  return createHash("sha256").update(canonical(given)).digest("hex").slice(0, 8);
}

/** The same whatever the order and case, and whether an empty list is given or left out. */
function canonical(value: unknown): string {
  if (typeof value !== "object" || value === null)
    return value === undefined ? "" : JSON.stringify(value).toLowerCase();
  const parts = Object.entries(value).flatMap(([name, field]) => {
    const written = canonical(field);
    return written ? (Array.isArray(value) ? written : `${name}:${written}`) : [];
  });
  return parts.length > 0 ? `(${[...new Set(parts)].sort().join()})` : "";
}
