import type { Fields } from "./types";

/** Checks untrusted data and returns it in a known shape, or throws. zod would not fit in a widget's size limit. */
export type Reader<Value> = (data: unknown) => Value;
export type Read<R> = R extends Reader<infer Value> ? Value : never;

export function isFields(data: unknown): data is Fields {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}

export function checked<Value>(accepts: (data: unknown) => boolean): Reader<Value> {
  return (data) => {
    if (!accepts(data)) throw new TypeError("Unexpected data from the host");
    return data as Value;
  };
}

export const text = checked<string>((data) => typeof data === "string");
export const number = checked<number>(Number.isFinite);
export const boolean = checked<boolean>((data) => typeof data === "boolean");
export const fields = checked<Fields>(isFields);

export function matching(pattern: RegExp): Reader<string> {
  return checked((data) => typeof data === "string" && pattern.test(data));
}

export function oneOf<const Value>(...values: Value[]): Reader<Value> {
  return checked((data) => values.includes(data as Value));
}

export function list<Item>(item: Reader<Item>): Reader<Item[]> {
  return (data) => checked<unknown[]>(Array.isArray)(data).map(item);
}

export function dictionary<Value>(value: Reader<Value>): Reader<Record<string, Value>> {
  return (data) => Object.fromEntries(Object.entries(fields(data)).map(([key, entry]) => [key, value(entry)]));
}

/** Keeps the named fields and drops the rest, so that an old widget copes with a newer result. */
export function object<Shape extends Record<string, Reader<unknown>>>(
  shape: Shape,
): Reader<{ [Key in keyof Shape]: Read<Shape[Key]> }> {
  return (data) => {
    const entries = Object.entries(shape).map(([key, reader]) => [key, reader(fields(data)[key])]);
    return Object.fromEntries(entries) as { [Key in keyof Shape]: Read<Shape[Key]> };
  };
}

/** What may be read from a value that the server sends. Fields may be left out, but none added or retyped. */
type Reading<Sent, Value> = unknown extends Sent
  ? unknown
  : Value extends undefined
    ? undefined
    : Value extends (infer Item)[]
      ? NonNullable<Sent> extends (infer SentItem)[]
        ? Reading<SentItem, Item>[]
        : never
      : Value extends object
        ? {
            [Key in keyof Value]: Key extends keyof NonNullable<Sent>
              ? Reading<NonNullable<Sent>[Key], Value[Key]>
              : never;
          }
        : NonNullable<Sent> extends string
          ? string
          : Sent;

/** The type that a reader gives. It fails the type check unless the reader fits what the server sends. */
export type ReadFrom<Sent, R extends Reader<Reading<Sent, Read<R>>>> = Read<R>;

export function or<Value, Fallback = Value>(reader: Reader<Value>, fallback: Fallback): Reader<Value | Fallback> {
  return (data) => {
    try {
      return reader(data);
    } catch {
      return fallback;
    }
  };
}

export function maybe<Value>(reader: Reader<Value>): Reader<Value | undefined> {
  return or(reader, undefined);
}

export function listOrEmpty<Item>(item: Reader<Item>): Reader<Item[]> {
  return or<Item[]>(list(item), []);
}
