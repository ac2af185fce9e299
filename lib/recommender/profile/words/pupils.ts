import type { Language } from "@/lib/contracts/language";

type Pupil = [phrases: string, age: number];

/** Phrases for each school year, given the phrases for year `n` and the age at which the first begins. */
function years(count: number, firstAge: number, phrases: (n: number) => string): Pupil[] {
  return Array.from({ length: count }, (_, at) => [phrases(at + 1), firstAge + at]);
}

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(" ");

/** A year at school tells the age, and so that the gift is for a minor. No phrase may fit a teacher. */
export const PUPILS: Record<Language, Pupil[]> = {
  en: [
    ...years(12, 6, (n) => {
      const nth = `(${n}st/${n}nd/${n}rd/${n}th/${ORDINALS[n - 1]})`;
      return `${nth} grader, (is/she's/he's) in (/the) ${nth} grade, (is/she's/he's) in grade ${n}`;
    }),
    ["kindergartner, (is/she's/he's) in kindergarten", 5],
    ["middle schooler, (is/she's/he's) in middle school", 11],
    ["high schooler, high school student, (is/she's/he's) in high school", 14],
  ],
  fr: [
    ...["CP", "CE1", "CE2", "CM1", "CM2"].map((year, at): Pupil => [`est en ${year}`, 6 + at]),
    ["collégien(/ne)", 11],
    ["lycéen(/ne)", 15],
  ],
  ja: [
    ...years(6, 6, (n) => `小学(/校)${n}年(/生), 小${n}`),
    ...years(3, 12, (n) => `中学(/校)${n}年(/生)`),
    ...years(3, 15, (n) => `高校${n}年(/生)`),
  ],
  ru: [
    ...years(11, 7, (n) => `учится (в/во) ${n} классе`),
    ["первоклассни(к/ка/ку/ца/цы/це)", 7],
    ["старшеклассни(к/ка/ку/ца/цы/це)", 15],
  ],
  de: [
    ["Erstklässler(/in), Grundschüler(/in), geht in die Grundschule", 6],
    ["Gymnasiast(/in)", 10],
  ],
  es: [["va a primaria", 6]],
};
