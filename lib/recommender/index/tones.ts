/** The traits that matter even when the shopper has ruled nothing out. A set of them is a number, with a bit for each. */
const TONES = [
  "alcohol",
  "blade",
  "weapon",
  "tobacco",
  "adult",
  "intimate",
  "caffeine",
  "underwear",
  "lingerie",
  "perfume",
  "jewellery",
  "clothes",
  "womenswear",
  "cosmetics",
] as const;

export const TONE = Object.fromEntries(TONES.map((name, at) => [name, 1 << at])) as Record<
  (typeof TONES)[number],
  number
>;

/** Not for a colleague or a client. */
export const PERSONAL_TONES = TONE.adult | TONE.intimate | TONE.underwear | TONE.perfume;

export function toneOf(traits: readonly string[]): number {
  return TONES.reduce((tone, name) => (traits.includes(name) ? tone | TONE[name] : tone), 0);
}

export function tonesIn(tone: number): string[] {
  return TONES.filter((name) => tone & TONE[name]);
}
