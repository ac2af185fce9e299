import { LANGUAGES } from "@/lib/contracts/language";
import { type PersonalField, readPersonalFields } from "@/lib/contracts/personalisation";
import { ADULT_AGE, type Draft, type Reading } from "../draft";
import { problemAt } from "../problems";
import type { Row } from "../syntax/table";
import { readCountries } from "../values/countries";
import { readList, readOptions } from "../values/lists";
import { cleanLine, normalised } from "../values/text";
import {
  type CellReader,
  readCount,
  readDays,
  readDelivery,
  readFlag,
  readGender,
  saysNone,
  saysUnknown,
} from "../values/words";
import { type Columns, cellAt } from "../tables/columns";
import type { FactField } from "./plain-columns";

type Understand<Field> = <Value>(field: Field, read: CellReader<Value>, example: string) => Value | undefined;

/** Reads a row's optional cells, and reports those that say something unintelligible. */
export function understanding<Field extends string>(
  row: Row,
  columns: Columns<Field>,
  reading: Reading,
): Understand<Field> {
  return (field, read, example) => {
    const cell = cellAt(row, columns[field]);
    if (!cell) return undefined;
    const value = read(cell);
    if (value === undefined && !saysUnknown(cell)) {
      reading.report(problemAt(row.number, "unreadable_value", { field, value: cell, example }));
    }
    return value;
  };
}

/** What the filters need to know, from columns that a merchant may add to a table of any format. */
export function giftFacts(row: Row, columns: Columns<FactField>, reading: Reading): Partial<Draft> {
  const understand = understanding(row, columns, reading);
  const translations: Draft["translations"] = {};
  for (const language of LANGUAGES) {
    const title = cellAt(row, columns[`title_${language}`]);
    const description = cellAt(row, columns[`description_${language}`]);
    const category = cellAt(row, columns[`category_${language}`]);
    const options = cellAt(row, columns[`options_${language}`]);
    if (title || description || category || options)
      translations[language] = { title, description, category, options: options ? readOptions(options) : undefined };
  }
  const minAge = understand("min_age", readAge, "8");
  return {
    translations: Object.keys(translations).length > 0 ? translations : undefined,
    alcohol: understand("alcohol", readAlcohol, "yes or no"),
    minAge: understand("adult", readFlag, "yes or no") ? Math.max(minAge ?? 0, ADULT_AGE) : minAge,
    gender: understand("gender", readGender, "female, male or unisex"),
    shipsTo: understand("ships_to", readCountries, "US, CA"),
    leadDays: understand("lead_days", readDays, "3"),
    allergens: understand("allergens", readAllergens, "milk, nuts, or none"),
    personalisation: understand("personalisation", readPersonalisation, "Name (8); Date?"),
    // Shops write 0 for no limit.
    minQuantity: understand("min_quantity", readCount, "6") || undefined,
    maxQuantity: understand("max_quantity", readCount, "2") || undefined,
    delivery: understand("delivery", readDelivery, "physical or digital"),
  };
}

/** "8", "8+", "3-6 years" and "18 months" give the youngest age in years. */
function readAge(cell: string): number | undefined {
  const years = Number(/\d+(?:\.\d+)?/.exec(normalised(cell, "NFKC").replace(",", "."))?.[0]);
  const age = /\d\s*(?:m|мес|[ヶか]月)/i.test(cell) ? Math.ceil((years / 12) * 100) / 100 : years;
  return age <= 120 ? age : undefined;
}

/** Yes or no, or a strength such as "12.5%". Up to half a per cent counts as free of alcohol. */
function readAlcohol(cell: string): boolean | undefined {
  const strength = /^\d{1,2}(?:[.,]\d+)?/.exec(cell)?.[0];
  return strength ? Number(strength.replace(",", ".")) > 0.5 : saysNone(cell) ? false : readFlag(cell);
}

function readAllergens(cell: string): string[] | undefined {
  if (saysNone(cell)) return [];
  return saysUnknown(cell) ? undefined : readList(cell.toLowerCase());
}

/** A bare "yes" asks for one text. */
function readPersonalisation(cell: string): PersonalField[] | undefined {
  if (saysUnknown(cell)) return undefined;
  const flag = saysNone(cell) ? false : readFlag(cell);
  if (flag !== undefined) return readPersonalFields(flag ? "Text" : "");
  return readPersonalFields(cleanLine(cell.replaceAll("\n", ";"), 5000));
}
