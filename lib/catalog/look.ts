import type { Look, Shades } from "@/lib/contracts/look";
import type { Storefront } from "./storefront";

type Colour = number[];

/** WCAG's least contrast for text. */
const LEAST_CONTRAST = 4.5;
const [WHITE, BLACK] = [
  [255, 255, 255],
  [0, 0, 0],
];
/** Of each theme's backgrounds, the one that is hardest to read on. */
const SUNKEN = { light: [242, 240, 236], dark: [42, 41, 39] };

export function lookOf({
  settings: { logo, headline, accent },
  changes,
}: Pick<Storefront, "settings" | "changes">): Look {
  return {
    logo: logo && `/api/icon?logo=${changes.settings}`,
    headline,
    accent: accent ? { light: shadesOf(accent, "light"), dark: shadesOf(accent, "dark") } : undefined,
  };
}

/** The shop's colour, made just so much darker or lighter that text in it, and on it, can be read. */
export function shadesOf(hex: string, theme: "light" | "dark"): Shades {
  const digits = hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex;
  const own = [1, 3, 5].map((at) => parseInt(digits.slice(at, at + 2), 16));
  const [paper, ink] = theme === "light" ? [WHITE, BLACK] : [BLACK, WHITE];
  const soft = mix(theme === "light" ? WHITE : SUNKEN.dark, own, 0.1);
  const steps = Array.from({ length: 51 }, (_, step) => mix(own, ink, step / 50));
  const accent = steps.find((each) => [soft, SUNKEN[theme]].every((back) => contrast(each, back) >= LEAST_CONTRAST));
  return { accent: toHex(accent ?? ink), soft: toHex(soft), on: toHex(paper) };
}

function mix(from: Colour, to: Colour, share: number): Colour {
  return from.map((value, at) => Math.round(value + ((to[at] ?? 0) - value) * share));
}

function contrast(one: Colour, other: Colour): number {
  const levels = [one, other].map((colour) => {
    const [red = 0, green = 0, blue = 0] = colour.map((value) =>
      value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(...levels) / Math.min(...levels);
}

function toHex(colour: Colour): string {
  return `#${Buffer.from(colour).toString("hex")}`;
}
