import { isInside, type Mention } from "../reading/mentions";
import type { Listing } from "../reading/read-product";
import { chunkAt, type Title } from "../reading/read-title";
import type { Classification } from "./types";

/** A title that names more than this is listing search words. */
const MOST_MEANT = 2;

export function findDedications({ title, tags }: Listing): Pick<Classification, "suggestedFor" | "madeFor"> {
  const inTitle = dedicationsIn(title);
  const isMeant = idsOf(inTitle).length <= MOST_MEANT;
  return {
    suggestedFor: idsOf([...inTitle, ...tags.flatMap(dedicationsIn)]),
    madeFor: isMeant ? idsOf(inTitle.filter(({ start }) => chunkAt(title, start)?.zone === "main")) : [],
  };
}

/** The mother of "Mother's Day" is the occasion's. */
function dedicationsIn({ mentions }: Title): Mention[] {
  return mentions.filter(
    (mention) => mention.entry.dedications.length > 0 && !mentions.some((other) => isInside(mention, other)),
  );
}

function idsOf(mentions: Mention[]): string[] {
  return [...new Set(mentions.flatMap(({ entry }) => entry.dedications))].sort();
}
