import type { PersonalField } from "@/lib/contracts/personalisation";
import { addTo } from "../assembly/add-to";
import type { Choice } from "../draft";
import { personalFieldsOf } from "../values/personal-fields";

const WRITTEN = /^(?:field|area|date|date_time|time)$/;

interface CustomOptions {
  choices: Record<string, Choice[]>;
  personalisation: PersonalField[];
  /** Something that the buyer must choose adds to the price. */
  costsMore: boolean;
}

/**
 * From `name=Wrap,type=radio,required=1,price=0,option_title=Red|name=…`, with one part for each value. An extra that
 * the buyer may do without is not offered, unless it is a text that costs nothing.
 */
export function customOptionsIn(cell: string): CustomOptions {
  const parts = cell.split(/\|(?=name=)/).map(pairsIn);
  const isPriced = ({ price = "" }: Record<string, string>): boolean => /[1-9]/.test(price);
  const required = parts.filter((part) => part.required === "1");
  const choices = new Map<string, Choice[]>();
  for (const { name = "", option_title: value } of required) if (value) addTo(choices, name, { value });
  const texts = parts.filter((part) => WRITTEN.test(part.type ?? "") && !isPriced(part));
  return {
    choices: Object.fromEntries(choices),
    personalisation: personalFieldsOf(
      texts.map(({ name = "", max_characters: most = "", required = "" }) => [name, most, required]),
    ),
    costsMore: required.some(isPriced),
  };
}

export function pairsIn(text: string): Record<string, string> {
  const pairs = text.split(/,(?=\w+=)/).map((pair) => /^(\w+)="?(.*?)"?$/s.exec(pair.trim()));
  return Object.fromEntries(pairs.flatMap((pair) => (pair ? [[pair[1], pair[2]]] : []))) as Record<string, string>;
}
