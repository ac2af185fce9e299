import { keyOf, keysOf } from "./text";

/** Splits at commas; `\,` is a comma inside a value. */
export function readList(cell: string): string[] {
  if (!cell) return [];
  const inBrackets = /^\[\s*["'](.*)["']\s*\]$/s.exec(cell)?.[1];
  const items = inBrackets?.split(/["']\s*,\s*["']/) ?? splitAt(/\\.|[,;|、，\n]/gs, cell).map(unescaped);
  return items.map((item) => item.trim()).filter(Boolean);
}

export function writeList(items: readonly string[]): string {
  return items.map((item) => item.replace(/[\\,;|、，]|^\[/g, "\\$&")).join(", ");
}

/** Reads `Size=M; Colour=Red`. A value without a name is called "Option". */
export function readOptions(cell: string): Record<string, string> {
  const pairs = splitAt(/\\.|[;|]|,(?=[^,;=\\]+=)/gs, cell).filter((pair) => pair.trim());
  return Object.fromEntries(
    pairs.map((pair, index) => {
      const mark = pair.includes("=") ? "=" : ":";
      const [name = "", ...value] = splitAt(mark === "=" ? /\\.|=/gs : /\\.|:/gs, pair).map(unescaped);
      return value.length > 0 ? [name, value.join(mark)] : [index === 0 ? "Option" : `Option ${index + 1}`, name];
    }),
  );
}

export function writeOptions(options: Record<string, string>): string {
  const escaped = (text: string): string => text.replace(/[\\;|=]/g, "\\$&");
  return Object.entries(options)
    .map(([name, value]) => `${escaped(name).replaceAll(",", "\\,")}=${escaped(value)}`)
    .join("; ");
}

/** Several addresses in one cell. A comma inside an address, as picture services write them, does not split it. */
export function readLinks(cell: string): string[] {
  if (cell.startsWith("data:")) return [cell.slice(0, 30)];
  if (cell.startsWith("[")) return readList(cell);
  return cell
    .split(/[,;|\s](?=https?:\/\/)|[,;]\s|[,;](?=\/)|[|\n]/i)
    .flatMap((link) => link.replace(/[,;]\s?$/, "").trim() || []);
}

const NO_CATEGORY = new Set(
  keysOf("uncategorized|uncategorised|non classé|unkategorisiert|sin categorizar|senza categoria|без категории|未分類"),
);

/** From paths such as "Clothing > Hoodies": the first one's last step is the category, and other steps are tags. */
export function readCategories(paths: string[]): { category?: string; tags: string[] } {
  const steps = paths
    .filter((path) => path && !/^\d+$/.test(path) && !NO_CATEGORY.has(keyOf(path)))
    .map((path) =>
      path.split(path.includes("<") ? / > | &gt; / : / > | &gt; |(?<=\p{L})>(?=\p{L})/u).map((step) => step.trim()),
    );
  const category = steps[0]?.at(-1);
  return { category, tags: steps.flat().filter((step) => step !== category) };
}

/** `separators` also matches escapes, so that an escaped separator is passed over. */
function splitAt(separators: RegExp, text: string): string[] {
  const parts: string[] = [];
  let start = 0;
  for (const { 0: found, index } of text.matchAll(separators)) {
    if (found.startsWith("\\")) continue;
    parts.push(text.slice(start, index));
    start = index + found.length;
  }
  return [...parts, text.slice(start)];
}

function unescaped(text: string): string {
  return text.replace(/\\([\\,;|=、，[])/g, "$1");
}
