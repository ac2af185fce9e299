import { LANGUAGES } from "@/lib/contracts/language";
import { splitList } from "@/lib/taxonomy/text/lists";
import { wordsOf } from "@/lib/taxonomy/vocabulary";
import type { Gift } from "./gift";

/** A catalog may also be written in a language that the shop does not speak, such as Dutch or Lithuanian. */
const SIZE_NAMES = [...LANGUAGES.flatMap((code) => splitList(wordsOf(code).sizeNames.toLowerCase())), "maat", "dydis"];
const SIZE_VALUE = /^(\d?X*[SL]|M|small|medium|large|(EU|UK|US) ?\d.*)$/i;

/** The names of the options that offer a choice of size. */
export function sizeOptionsOf({ variants }: Gift): string[] {
  const names = new Set(variants.flatMap(({ options }) => Object.keys(options)));
  return [...names].filter((name) => {
    const values = [...new Set(variants.map(({ options }) => options[name] ?? ""))];
    const isNamed = SIZE_NAMES.some((word) => name.toLowerCase().includes(word));
    return values.length > 1 && (isNamed || values.every((value) => SIZE_VALUE.test(value)));
  });
}
