import { byLabel, type Option } from "@/components/admin/options";
import { languageOf } from "@/lib/contracts/language";
import { interestById, INTERESTS, labelOf, type Lists } from "@/lib/taxonomy/interests";

export function capitalised(label: string): string {
  return label.charAt(0).toUpperCase() + label.slice(1);
}

/** Interests or occasions as the choices of a select. */
export function namedOptions(entries: readonly { id: string; names: Lists }[], locale: string): Option[] {
  const options = entries.map((entry) => ({ value: entry.id, label: capitalised(labelOf(entry, languageOf(locale))) }));
  return byLabel(options, locale);
}

export function interestOptions(locale: string): Option[] {
  return namedOptions(INTERESTS, locale);
}

/** Words that are no interest's id stay as they are. */
export function interestLabel(id: string, locale: string): string {
  const interest = interestById(id);
  return interest ? capitalised(labelOf(interest, languageOf(locale))) : id;
}
