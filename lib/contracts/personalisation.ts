/** Something that the buyer supplies for a gift that is made to order, such as the name to engrave. */
export interface PersonalField {
  label: string;
  required: boolean;
  /** In characters as people count them; null where the shop sets no limit. */
  maxLength: number | null;
}

/** What the buyer wrote for one field. */
export interface PersonalText {
  label: string;
  text: string;
}

export const MOST_PERSONAL_FIELDS = 10;
export const LONGEST_PERSONAL_LABEL = 100;
/** Where the shop sets no limit. */
export const LONGEST_PERSONAL_TEXT = 500;

/** Reads `Name (8); Date?`: a required name of at most 8 characters, and an optional date. Undefined if it cannot. */
export function readPersonalFields(written: string): PersonalField[] | undefined {
  const parts = written.split(/[;；\n]/).flatMap((part) => part.trim() || []);
  if (parts.length > MOST_PERSONAL_FIELDS || parts.some(({ length }) => length > 2 * LONGEST_PERSONAL_LABEL)) return;
  const fields = parts.map(readField);
  const labels = new Set(fields.map(({ label }) => labelKey(label)));
  const isSound = ({ label, maxLength }: PersonalField): boolean =>
    label !== "" && label.length <= LONGEST_PERSONAL_LABEL && maxLength !== 0;
  return labels.size === fields.length && fields.every(isSound) ? fields : undefined;
}

function readField(part: string): PersonalField {
  const optional = /\s*(?:[?？]|\(optional\))$/i;
  const limit = /\s*[(（](?:max\.? ?|up to )?([\d０-９]+)[^()（）\d０-９]*[)）]$/i;
  const outer = part.replace(optional, "");
  const most = limit.exec(outer)?.[1]?.normalize("NFKC");
  const inner = outer.replace(limit, "");
  const label = most ? inner.replace(optional, "") : inner;
  return {
    label,
    required: outer === part && label === inner,
    maxLength: most ? Math.min(Number(most), LONGEST_PERSONAL_TEXT) : null,
  };
}

export function writePersonalFields(fields: readonly PersonalField[]): string {
  return fields
    .map(({ label, required, maxLength }) => `${label}${maxLength ? ` (${maxLength})` : ""}${required ? "" : "?"}`)
    .join("; ");
}

/** A caller may write a label in another case. */
export function labelKey(label: string): string {
  return label.normalize("NFKC").trim().toLowerCase();
}

/** "Zoë" is three characters, however it is encoded, and an emoji is one. */
export function characterCount(text: string): number {
  return [...new Intl.Segmenter().segment(text)].length;
}
