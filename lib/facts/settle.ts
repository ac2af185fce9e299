import { LANGUAGES } from "@/lib/contracts/language";
import type { Cut } from "@/lib/contracts/product";
import { ADULTS_ONLY, ALLERGENS } from "@/lib/taxonomy/substances";
import { memoise } from "@/lib/taxonomy/text/memo";
import type { Fact, Facts, Inference, Source } from "./facts";
import { isDenied, mentionsOf, readText } from "./read-text";

export const ADULT_AGE = 18;

/** What one source says of a product. */
export interface Statement {
  source: Source;
  minAge?: number | null;
  cut?: Cut | null;
  allergens?: string[] | null;
}

/** A shop may state its allergens in any language, whatever that of its titles. */
const allergensNamed = memoise(2000, (stated) =>
  LANGUAGES.map((language) => readText(stated, language)).flatMap((text) =>
    mentionsOf(text, "substance").flatMap((each) =>
      (each.as === "names" || each.as === "hints") && !isDenied(text, each) ? each.substance.id : [],
    ),
  ),
);

/**
 * Joins what was inferred with what others say, who are given in rising order of trust. Anyone may add a restriction,
 * but only the file or the merchant can settle a doubt, and only the merchant overrules what the text shows.
 */
export function settleFacts({ freeOf, isSlight, ...inferred }: Inference, stated: Statement[]): Facts {
  const statements: Statement[] = [{ source: "inference", minAge: inferred.minAge, cut: inferred.cut }, ...stated];
  const factOf = <Value>(read: (statement: Statement) => Value | null | undefined): Fact<Value> | null =>
    statements.reduce<Fact<Value> | null>((fact, statement) => {
      const value = read(statement);
      return value === null || value === undefined ? fact : { value, source: statement.source };
    }, null);
  const [minAge, cut, allergens] = [
    factOf((each) => each.minAge),
    factOf((each) => each.cut),
    factOf((each) => each.allergens),
  ];

  const suitsMinors =
    minAge !== null && minAge.value < ADULT_AGE && (minAge.source !== "inference" || inferred.form === null);
  const settled = [...(allergens ? ALLERGENS : []), ...(suitsMinors ? ADULTS_ONLY : [])];
  const contains = [...new Set([...inferred.contains, ...(allergens?.value.flatMap(allergensNamed) ?? [])])];
  const mayContain = inferred.mayContain.filter((id) => !settled.includes(id));
  const any = (ids: string[]): boolean => ids.some((id) => ADULTS_ONLY.includes(id));
  const forMinors: Facts["forMinors"] =
    minAge?.source === "merchant"
      ? { value: minAge.value < ADULT_AGE ? "yes" : "no", source: "merchant" }
      : { value: any(contains) ? "no" : any(mayContain) ? "unknown" : "yes", source: "inference" };
  return { ...inferred, contains, mayContain, minAge, cut, allergens, forMinors };
}
