import { francAll } from "franc";

/** ISO 639-3. With every language that franc knows to choose from, a list of English titles passes for Scots. */
const SHOP_LANGUAGES = `eng fra deu spa ita por nld pol swe dan nob fin ekk lit lvs ces slk slv hrv hun ron tur ind vie
  rus ukr bul ell arb heb pes hin tha jpn kor cmn`.split(/\s+/);
/** A few words are not enough to choose among them all. */
const SHORT = 200;
const LIKELIEST = "eng fra deu spa ita pol lit tur rus ukr ell arb heb hin tha jpn kor cmn".split(" ");
/** Letters that rule some languages out, or whose absence does. */
const TELLING_LETTERS: [RegExp, string[]][] = [
  [/[іїєґ]/i, ["rus", "bul"]],
  [/^[^іїєґ]*$/i, ["ukr"]],
  [/[ąęėįųū].*[ąęėįųūšžč]/i, ["eng", "fra", "deu", "spa", "ita", "por"]],
  [/^[^\u0100-\u0151\u0154-\u017f]*$/, ["pol", "lit", "lvs", "tur"]],
];
const PASSAGE = /.{1,600}/gu;
const LEAST_SHARE = 0.4;
/** Titles are full of English words and of names, so text with no accent has to fit another language clearly better. */
const MARGIN = { least: 0.06, forShortText: 25 };

/** The language in which most of a sample of catalog text is written, or undefined if none stands out. */
export function detectLanguage(text: string): string | undefined {
  const passages = text.replace(/[^\p{L}\p{M}]+/gu, " ").match(PASSAGE) ?? [];
  const letters = new Map<string | undefined, number>();
  for (const passage of passages) {
    const language = languageOfPassage(withoutBrands(passage));
    letters.set(language, (letters.get(language) ?? 0) + passage.length);
  }
  const [language, count = 0] =
    [...letters].filter(([code]) => code).sort(([, one], [, other]) => other - one)[0] ?? [];
  return count >= LEAST_SHARE * passages.join("").length ? language : undefined;
}

function languageOfPassage(passage: string): string | undefined {
  const ignore = TELLING_LETTERS.flatMap(([letters, rivals]) => (letters.test(passage) ? rivals : []));
  const fits = francAll(passage, { only: passage.length < SHORT ? LIKELIEST : SHOP_LANGUAGES, ignore });
  const [[best = "und"] = []] = fits;
  const english = fits.find(([code]) => code === "eng")?.[1] ?? 0;
  const isClear =
    best === "eng" || /[^ -~]/.test(passage) || 1 - english >= MARGIN.least + MARGIN.forShortText / passage.length;
  return isClear && best !== "und" ? new Intl.Locale(best).language : undefined;
}

/** Brands and model numbers are in Latin letters in every language, so another script needs only a third. */
function withoutBrands(passage: string): string {
  const others = passage.replace(/\p{sc=Latin}+ ?/gu, "");
  return others.length * 3 > passage.length ? others : passage;
}
