import type { Gift } from "./gift";

/** In any language that a catalog may be written in, not only those that the shop speaks. */
const SIZE_NAME = /size|taille|pointure|gr(ö|oe)(ß|ss)e|talla|tamaño|taglia|maat|dydis|размер|サイズ|号/i;
const SIZE_VALUE = /^(\d?X*[SL]|M|small|medium|large|(EU|UK|US) ?\d.*)$/i;

/** The names of the options that offer a choice of size. */
export function sizeOptionsOf({ variants }: Gift): string[] {
  const names = new Set(variants.flatMap(({ options }) => Object.keys(options)));
  return [...names].filter((name) => {
    const values = [...new Set(variants.map(({ options }) => options[name] ?? ""))];
    return values.length > 1 && (SIZE_NAME.test(name) || values.every((value) => SIZE_VALUE.test(value)));
  });
}
