import { LANGUAGES } from "@/lib/contracts/language";
import { splitList } from "@/lib/taxonomy/text/lists";
import { wordsOf } from "@/lib/taxonomy/vocabulary";
import type { Gift } from "./gift";

/** A catalog may also be written in a language that the shop does not speak, such as Dutch or Lithuanian. */
const SIZE_NAMES = [...LANGUAGES.flatMap((code) => splitList(wordsOf(code).sizeNames.toLowerCase())), "maat", "dydis"];
const SIZE_VALUE = /^(\d?X*[SL]|M|small|medium|large|(EU|UK|US) ?\d.*)$/i;

/** A list this long is one of months, star signs, letters or names, and no default suits a person. */
const MANY_VALUES = 10;

/** The names of the options that depend on who gets the gift, such as a size or an initial. */
export function sizeOptionsOf({ variants }: Gift): string[] {
  const names = new Set(variants.flatMap(({ options }) => Object.keys(options)));
  return [...names].filter((name) => {
    const values = [...new Set(variants.map(({ options }) => options[name] ?? ""))];
    const isNamed = SIZE_NAMES.some((word) => name.toLowerCase().includes(word));
    const isPersonal = values.length >= MANY_VALUES || values.every((value) => /^\p{Lu}$/u.test(value));
    return values.length > 1 && (isNamed || isPersonal || values.every((value) => SIZE_VALUE.test(value)));
  });
}
