import type { Form } from "../goods/types";
import { hasCue, type Mention, type Scan } from "../reading/mentions";
import type { Listing } from "../reading/read-product";
import { chunkAt, type Title } from "../reading/read-title";
import { SUBSTANCES } from "../substances";
import { isDrinksAisle, isMeasuredAsAlcohol } from "../substances/measures";
import type { Substance } from "../substances/types";
import type { Nature } from "./nature";

export interface Sighting {
  substance: Substance;
  at: number;
}

/** What a product holds. A claim to have none counts only for the part of the text that makes it. */
export function findSubstances(
  listing: Listing,
  { form, contents }: Pick<Nature, "form" | "contents">,
): Set<Substance> {
  const { title, categories, tags, description } = listing;
  const labels = [...categories, ...tags];
  const found = new Set(
    sightings(title, form).flatMap((sighting) => (isDisclaimed(title, sighting) ? [] : sighting.substance)),
  );

  // A hamper with an alcohol-free cordial may hold wine too.
  const claimsIn = (texts: Scan[]): Set<Substance> =>
    new Set(texts.flatMap((text) => claims(text).map(({ substance }) => substance)));
  const isBundle = hasCue(title, "bundle");
  const claimedAbove = claimsIn([title, ...labels]);
  const claimedAnywhere = isBundle ? new Set() : claimsIn([title, ...labels, description]);

  for (const { substance } of labels.flatMap((label) => sightings(label, form))) {
    if (!claimedAbove.has(substance)) found.add(substance);
  }
  for (const { substance } of sightings(description, form)) {
    const ignored = form !== undefined && substance.ignoreDescriptionOf?.includes(form);
    if (!ignored && !claimedAnywhere.has(substance)) found.add(substance);
  }
  const seemsAlcohol =
    isMeasuredAsAlcohol(title.terms, description.terms, form) || categories.some(({ terms }) => isDrinksAisle(terms));
  for (const substance of SUBSTANCES) {
    const isImplied =
      contents.some(({ id }) => substance.usualIn?.includes(id)) || (substance.id === "alcohol" && seemsAlcohol);
    if (isImplied && !claimedAbove.has(substance) && !claimedAnywhere.has(substance)) found.add(substance);
  }
  return found;
}

export function sightings({ mentions, denied }: Scan, form: Form | undefined): Sighting[] {
  const isExcused = (mention: Mention, substance: Substance): boolean =>
    mentions.some(
      (other) =>
        other.start <= mention.start &&
        mention.end <= other.end &&
        other.entry.substances.some((sense) => sense.as === "unless" && sense.substance === substance),
    );

  const found: Sighting[] = [];
  for (const mention of mentions) {
    for (const { substance, as } of mention.entry.substances) {
      const shows = as === "signs" || (as === "hints" && !(form && substance.harmlessOn?.includes(form)));
      if (shows && !denied.has(mention.start) && !isExcused(mention, substance))
        found.push({ substance, at: mention.start });
    }
  }
  return found;
}

function claims({ mentions, denied }: Scan): Sighting[] {
  return mentions.flatMap(({ entry, start }) =>
    entry.substances.flatMap(({ substance, as }) =>
      (as === "names" && denied.has(start)) || as === "absent" ? { substance, at: start } : [],
    ),
  );
}

/** True for "alcohol-free gin" and "gin (alcohol-free)", but not for the wine of "wine and alcohol-free cordial". */
function isDisclaimed(title: Title, sighting: Sighting): boolean {
  return claims(title).some(({ substance, at }) => {
    const chunk = chunkAt(title, at);
    return substance === sighting.substance && (!chunk?.head || chunk === chunkAt(title, sighting.at));
  });
}
