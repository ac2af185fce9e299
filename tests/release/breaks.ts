export interface Schema {
  type?: string | string[];
  enum?: unknown[];
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  [keyword: string]: unknown;
}

export interface Contract {
  /** Routes, commands, flags, variables and widget addresses. */
  names: string[];
  inputs: Record<string, Schema>;
  outputs: Record<string, Schema>;
}

const UPPER_BOUNDS = ["maximum", "exclusiveMaximum", "maxLength", "maxItems"];
const LOWER_BOUNDS = ["minimum", "exclusiveMinimum", "minLength", "minItems"];

/** What would stop a program written against `released` from working with `current`. */
export function breaks(released: Contract, current: Contract): string[] {
  const whole = (schemas: Record<string, Schema>): Schema => ({ properties: schemas });
  return [
    ...released.names.filter((name) => !current.names.includes(name)).map((name) => `${name} is gone`),
    ...schemaBreaks(whole(released.inputs), whole(current.inputs), "input", "input"),
    ...schemaBreaks(whole(released.outputs), whole(current.outputs), "output", "output"),
  ];
}

/** An input must accept all that it did. An output must keep every field, and hold nothing that it could not before. */
function schemaBreaks(before: Schema, now: Schema | undefined, side: "input" | "output", at: string): string[] {
  if (!now) return [`${at} is gone`];
  if (before.anyOf || now.anyOf) {
    const [was, is] = [before.anyOf ?? [before], now.anyOf ?? [now]];
    const fits = (one: Schema, other: Schema) => schemaBreaks(one, other, side, at).length === 0;
    const holds =
      side === "input"
        ? was.every((one) => is.some((other) => fits(one, other)))
        : is.every((other) => was.some((one) => fits(one, other)));
    return holds ? [] : [`${at} changed its forms`];
  }
  const [inner, outer] = side === "input" ? [before, now] : [now, before];
  return [
    ...tighterKeywords(inner, outer).map((keyword) => `${at} changed its ${keyword}`),
    ...(side === "input" && "default" in before && JSON.stringify(before.default) !== JSON.stringify(now.default)
      ? [`${at} changed its default`]
      : []),
    ...(before.items ? schemaBreaks(before.items, now.items, side, `${at}[]`) : []),
    ...Object.entries(before.properties ?? {}).flatMap(([name, field]) =>
      schemaBreaks(field, now.properties?.[name], side, `${at}.${name}`),
    ),
  ];
}

/** The keywords by which `outer` refuses a value that `inner` allows. */
function tighterKeywords(inner: Schema, outer: Schema) {
  const types = (schema: Schema) =>
    [schema.type ?? []].flat().flatMap((type) => (type === "number" ? [type, "integer"] : type));
  const within = (some: unknown[] | undefined, all: unknown[]) => some?.every((value) => all.includes(value));
  const bound = (schema: Schema, keyword: string, none: number) => Number(schema[keyword] ?? none);
  return [
    outer.type && !(inner.type && within(types(inner), types(outer))) && "type",
    outer.enum && !within(inner.enum, outer.enum) && "enum",
    !within(outer.required ?? [], inner.required ?? []) && "required",
    ...["pattern", "format", "const"].filter((keyword) => keyword in outer && outer[keyword] !== inner[keyword]),
    ...UPPER_BOUNDS.filter((keyword) => bound(outer, keyword, Infinity) < bound(inner, keyword, Infinity)),
    ...LOWER_BOUNDS.filter((keyword) => bound(outer, keyword, -Infinity) > bound(inner, keyword, -Infinity)),
  ].filter(Boolean);
}
