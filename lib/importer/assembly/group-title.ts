import type { Draft } from "../draft";

const MARKS = /[\s\-–—,:/|(]*$/;

/**
 * A feed gives each variant a title of its own, such as "Tee - S". The gift's is how they all begin, if a mark or the
 * variant's own option comes next.
 */
export function groupTitle(drafts: Draft[]): string | undefined {
  // A row without variants speaks for the product itself.
  const rows = drafts[0]?.variants.length ? drafts.filter(({ title, variants }) => title && variants.length > 0) : [];
  const titles = rows.map(({ title = "" }) => title.split(" "));
  const [first = []] = titles;
  const shared = first.findIndex((word, place) => titles.some((words) => words[place] !== word));
  if (shared <= 0) return undefined;

  const start = first.slice(0, shared).join(" ");
  const optionNext = ({ title = "", variants }: Draft): string | undefined => {
    const rest = title
      .slice(start.length)
      .replace(/^[\s(]+/, "")
      .toLowerCase();
    return Object.entries(variants[0]?.options ?? {}).find(
      ([, value]) => value && rest.startsWith(value.toLowerCase()),
    )?.[0];
  };
  const names = rows.map(optionNext);
  if (!names.every(Boolean) && !start.match(MARKS)?.[0] && !first[shared]?.startsWith("(")) return undefined;
  // Of "Tee, size S" the option's name goes too.
  const isNamed = shared > 1 && first[shared - 1]?.replace(/:$/, "").toLowerCase() === names[0]?.toLowerCase();
  return (
    first
      .slice(0, isNamed ? shared - 1 : shared)
      .join(" ")
      .replace(MARKS, "") || undefined
  );
}
