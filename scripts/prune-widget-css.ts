import postcss, { type Declaration, type Root } from "postcss";

/** The kit's colours that no widget gives to a component. */
const UNUSED_COLOUR = /data-color="?(danger|success|info|discovery|caution|warning)/;

/** What app/embed/finder sets. */
const SHOPS_ACCENT = /^--color-(background|text)-primary-solid/;

/** The kit ships every design token and colour, which is half of the stylesheet. This keeps those that can apply. */
export function pruneCss(css: string): string {
  const root = postcss.parse(css);
  root.walkRules(UNUSED_COLOUR, (rule) => {
    if (rule.selectors.every((selector) => UNUSED_COLOUR.test(selector))) rule.remove();
  });
  while (removeUnreadVariables(root) > 0);
  return root.toString();
}

function removeUnreadVariables(root: Root): number {
  const read = new Set(root.toString().match(/(?<=var\(\s*)--[\w-]+/g));
  const unread: Declaration[] = [];
  root.walkDecls(/^--/, (declaration) => {
    if (!read.has(declaration.prop)) unread.push(declaration);
  });
  for (const declaration of unread) declaration.remove();
  return unread.length;
}

/** The kit's long variable names are a fifth of the stylesheet. Those that may be set or read elsewhere keep theirs. */
export function shortenVariables(css: string, script: string): string {
  const declared = new Set(css.match(/(?<=[{;])--[\w-]+(?=:)/g));
  const renamed = [...declared].filter((name) => !script.includes(name.slice(2)) && !SHOPS_ACCENT.test(name));
  const short = new Map(renamed.map((name, place) => [name, `--_${place.toString(36)}`]));
  return css.replace(/(?<![\w-])--[\w-]+/g, (name) => short.get(name) ?? name);
}
