import { byLabel, type Option } from "@/components/admin/options";
import { languageOf } from "@/lib/contracts/language";
import { entriesIn, namesOf } from "@/lib/taxonomy/glossary";
import { interestById, interestLabel as labelOf, INTERESTS } from "@/lib/taxonomy/interests";
import { occasionLabel, OCCASIONS } from "@/lib/taxonomy/occasions";

export function capitalised(label: string): string {
  return label.charAt(0).toUpperCase() + label.slice(1);
}

export function occasionOptions(locale: string): Option[] {
  const options = OCCASIONS.map((each) => ({
    value: each.id,
    label: capitalised(occasionLabel(each, languageOf(locale))),
  }));
  return byLabel(options, locale);
}

export function interestOptions(locale: string): Option[] {
  return byLabel(
    INTERESTS.map(({ id }) => ({ value: id, label: interestLabel(id, locale) })),
    locale,
  );
}

/** Words that are no interest's id stay as they are. */
export function interestLabel(id: string, locale: string): string {
  const interest = interestById(id);
  return interest ? capitalised(labelOf(interest, languageOf(locale))) : id;
}

export function kindOptions(locale: string): Option[] {
  const language = languageOf(locale);
  const kinds = new Set(entriesIn("en", "same").flatMap(([, entry]) => (entry.type === "kind" ? entry : [])));
  return byLabel(
    [...kinds].map((kind) => ({ value: kind.id, label: capitalised(namesOf(kind, language).same[0] ?? kind.id) })),
    locale,
  );
}
