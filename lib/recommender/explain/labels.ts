import { interestById, interestLabel } from "@/lib/taxonomy/interests";
import { occasionLabel } from "@/lib/taxonomy/occasions";
import { substanceLabel } from "@/lib/taxonomy/substances";
import { firstOf } from "@/lib/taxonomy/text/lists";
import { wordsOf } from "@/lib/taxonomy/vocabulary";
import type { GiftRequest } from "../request";

/** The shopper's word for each id in a request. Their own words need none. */
export function labelsOf({ input, occasion, person, language }: GiftRequest): Record<string, string> {
  const { segments = [], avoid = [], recipient } = input;
  const { relationship } = person;
  const labels = new Map<string, string>();
  for (const id of [...segments, ...avoid]) {
    const interest = interestById(id);
    if (interest) labels.set(id, interestLabel(interest, language));
  }
  for (const id of avoid) labels.set(id, substanceLabel(id, language) || (labels.get(id) ?? id));
  if (occasion && occasion.id === input.occasion) labels.set(occasion.id, occasionLabel(occasion, language));
  if (relationship && relationship.id === recipient?.relationship)
    labels.set(relationship.id, firstOf(wordsOf(language).relationships[relationship.key]));
  return Object.fromEntries([...labels].filter(([id, label]) => label && label !== id));
}
