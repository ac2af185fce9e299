/** Short words that are common in one language's product text and rare in the others'. */
const COMMON_WORDS = {
  en: "the and with for your this of is from you our made",
  fr: "le les et pour avec une du est vous dans votre au à",
  de: "und der die das mit für ist aus ein eine von zum",
  es: "el los las y para con del es tu por",
  it: "il di per con della che è gli dei e",
  pt: "com para uma não em você do da é e",
  nl: "het een van voor met en je zijn",
  pl: "w z na się jest dla oraz",
  sv: "och att är för med av som",
  tr: "ve bir ile için bu",
};
const SCRIPTS = {
  ja: /[\p{sc=Hiragana}\p{sc=Katakana}]/gu,
  ko: /\p{sc=Hangul}/gu,
  zh: /\p{sc=Han}/gu,
  ru: /\p{sc=Cyrillic}/gu,
  el: /\p{sc=Greek}/gu,
  ar: /\p{sc=Arabic}/gu,
  he: /\p{sc=Hebrew}/gu,
  th: /\p{sc=Thai}/gu,
};
/** Different ones: a Latin filler text has the French "et" and "est". */
const LEAST_WORDS = 3;

/** The language of a sample of catalog text, or undefined if it shows too little. */
export function detectLanguage(text: string): string | undefined {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const latin = count(/\p{sc=Latin}/gu);
  // Brand names and model numbers are in Latin letters in every language, so another script needs only a share.
  const script = Object.entries(SCRIPTS).find(([, letters]) => count(letters) > latin / 5)?.[0];
  if (script === "ru") return count(/[іїєґ]/gi) > count(/[ыэъё]/gi) ? "uk" : "ru";
  if (script === "zh" && count(SCRIPTS.ja) > 0) return "ja";
  if (script) return script;

  const words = text.toLowerCase().split(/[^\p{L}]+/u);
  const [best] = Object.entries(COMMON_WORDS)
    .map(([language, list]) => {
      const common = new Set(list.split(" "));
      return { language, hits: words.filter((word) => common.has(word)) };
    })
    .filter(({ hits }) => new Set(hits).size >= LEAST_WORDS)
    .sort((one, other) => other.hits.length - one.hits.length);
  return best?.language;
}
