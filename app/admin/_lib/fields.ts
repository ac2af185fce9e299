/** A trimmed field of a form or a query; empty if it is missing. */
export function field(fields: URLSearchParams, name: string): string {
  return (fields.get(name) ?? "").replaceAll("\0", "").replaceAll("\r\n", "\n").trim();
}

/** The field's value if it is one of the choices. */
export function choice<Choice extends string>(
  fields: URLSearchParams,
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  return choices.find((known) => known === fields.get(name));
}

/** Undefined if it is blank, and `NaN` if it is no number. */
export function numberIn(text: string | undefined): number | undefined {
  return text?.trim() ? Number(text) : undefined;
}

export function commaList(text: string): string[] {
  return text
    .split(/[,、，;\n]/)
    .map((item) => item.trim())
    .filter(Boolean);
}
