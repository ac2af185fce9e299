import { normalise } from "../text/words";

export interface Ages {
  minAge: number | null;
  maxAge: number | null;
}

const YEARS = String.raw`(?:years?|yrs?|ans|jahren?|años|лет|года?|歳|才)`;
const AGE = String.raw`(?<![\d.,])(\d{1,2})`;
const TO = String.raw`\s*(?:-|–|~|〜|to|à|a|bis|до)\s*`;
const AND_UP = String.raw`\s*(?:\+|and up|& up|and over|and older|or older|et plus|以上|から)`;

const RANGES = [
  String.raw`\bages?:?\s*${AGE}${TO}(\d{1,2})(?!\d|\s*m)`,
  String.raw`${AGE}${TO}(\d{1,2})\s*(?:years?[ -]olds?|ans\b|jahren?\b|años|лет|歳)`,
  String.raw`\b(?:kids|children|boys|girls|toddlers),? (?:aged? )?${AGE}${TO}(\d{1,2})(?![\d"']|\s*(?:m|in|lb|kg|cm))`,
].map((source) => new RegExp(source));

const MINIMUMS = [
  String.raw`\bage[sd]?:?\s*${AGE}\s*(?:${YEARS})?${AND_UP}`,
  String.raw`${AGE}\s*${YEARS}(?: old)?${AND_UP}`,
  String.raw`${AGE}\+\s*${YEARS}(?! of)`,
  String.raw`(?:\bab|\bdès|à partir de|a partir de|от|с|not suitable for children under) ${AGE}(?:-?х)?\s*${YEARS}`,
  String.raw`[([]${AGE}\+[)\]]`,
  String.raw`\b(?:game|toy|puzzle|kit),? ${AGE}\+(?:$|\n)`,
  String.raw`(?:^|[\s(])(18|21)\+(?:$|[).,]| only)`,
].map((source) => new RegExp(source));

/** The oldest minimum age that a product can have; a larger figure is a whisky's age or a guarantee. */
const OLDEST_MINIMUM = 21;

/** The ages that a text states: "ages 8-12", "3 years and up", "ab 6 Jahren", "6歳以上". */
export function findAges(text: string): Ages {
  if (/\d/.test(text)) {
    const plain = normalise(text);
    for (const pattern of [...RANGES, ...MINIMUMS]) {
      const [, least, most] = pattern.exec(plain) ?? [];
      if (least && Number(least) <= OLDEST_MINIMUM)
        return { minAge: Number(least), maxAge: most ? Number(most) : null };
    }
  }
  return { minAge: null, maxAge: null };
}
