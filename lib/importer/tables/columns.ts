import { unguardCell } from "@/lib/platform/csv";
import { KEPT } from "../limits";
import type { Row } from "../syntax/table";
import { keyOf, keysOf } from "../values/text";

/** By field, the position of its column. */
export type Columns<Field extends string> = Partial<Record<Field, number>>;

/** By field, the keys of the headers that it goes by, the likeliest first. */
export type HeaderNames<Field extends string> = [Field, string[]][];

/** Takes each field's headers as "one|two|three". */
export function headerNames<Field extends string>(names: Record<Field, string>): HeaderNames<Field> {
  return Object.entries<string>(names).map(([field, list]) => [field as Field, keysOf(list).filter(Boolean)]);
}

/** Remarks that change what a column holds, as in "Price (cents)". */
const OTHER_MEANING = /[([].*\b(?:cents?|pence|wholesale|cost|compare)\b/is;

export class Header {
  /** As the file has them. */
  readonly headings: string[];
  /** What the merchant calls each column, even one whose heading is blank or repeated: "Column C", "Price (2)". */
  readonly names: string[];
  readonly keys: string[];
  /** Without a remark in brackets or a currency: "Price (EUR)" is "price". */
  private readonly shortKeys: string[];

  constructor(cells: string[], names?: string[]) {
    this.headings = cells.map((cell) => cell.trim().slice(0, KEPT.header));
    this.names = names ?? namesOf(this.headings);
    this.keys = this.headings.map((name) => keyOf(name.replace(/^g:/i, "")));
    this.shortKeys = this.headings.map((name) =>
      OTHER_MEANING.test(name) ? "" : keyOf(name.normalize("NFKC").replace(/[([].*/s, "")),
    );
  }

  /** The same header, in which no field finds these columns. */
  without(columns: (number | undefined)[]): Header {
    return columns.length === 0
      ? this
      : new Header(
          this.headings.map((heading, column) => (columns.includes(column) ? "" : heading)),
          this.names,
        );
  }

  /** Whether it has a column of each of these names, where "a|b" is either. */
  has(...names: string[]): boolean {
    return names.every((list) => keysOf(list).some((key) => this.keys.includes(key)));
  }

  /** Each field's column: the one that is `chosen` for it, and else a free one with a header that it goes by. */
  find<Field extends string>(names: HeaderNames<Field>, chosen: Columns<string> = {}): Columns<Field> {
    const columns: Columns<Field> = {};
    for (const [field] of names) if (chosen[field] !== undefined) columns[field] = chosen[field];
    const taken = new Set(Object.values(chosen));
    for (const keys of [this.keys, this.shortKeys]) {
      for (const [field, wanted] of names) {
        const column = wanted.map((key) => keys.indexOf(key)).find((found) => found >= 0 && !taken.has(found));
        if (column === undefined || field in columns) continue;
        columns[field] = column;
        taken.add(column);
      }
    }
    return columns;
  }

  /** The columns whose key matches, in the order of the numbers in their names. */
  matching(pattern: RegExp): number[] {
    const numberOf = (column: number): number => Number(/\d+/.exec(this.keys[column] ?? "")?.[0] ?? 0);
    return this.keys
      .flatMap((key, column) => (pattern.test(key) ? column : []))
      .sort((a, b) => numberOf(a) - numberOf(b));
  }

  /** Sets of columns such as "Option name 1" and "Option value 1", from names with `#` for the number. */
  numbered(...names: string[]): (number | undefined)[][] {
    const sets = [];
    for (let number = 1; ; number++) {
      const set = names.map((list) =>
        keysOf(list.replaceAll("#", String(number)))
          .map((key) => this.keys.indexOf(key))
          .find((at) => at >= 0),
      );
      if (set.every((column) => column === undefined)) return sets;
      sets.push(set);
    }
  }

  /** The column that a merchant means by this name. */
  named(name: string): number | undefined {
    return [
      this.names.indexOf(name.trim().slice(0, KEPT.header)),
      keyOf(name) ? this.keys.indexOf(keyOf(name)) : -1,
      this.names.findIndex((each) => each.toLowerCase() === name.toLowerCase()),
    ].find((at) => at >= 0);
  }
}

function namesOf(headings: string[]): string[] {
  const letters = (column: number): string =>
    (column >= 26 ? letters(Math.floor(column / 26) - 1) : "") + String.fromCharCode(65 + (column % 26));
  const times = new Map<string, number>();
  return headings.map((heading, column) => {
    const time = (times.get(heading) ?? 0) + 1;
    times.set(heading, time);
    return heading ? heading + (time > 1 ? ` (${time})` : "") : `Column ${letters(column)}`;
  });
}

export function cellAt(row: Row, column: number | undefined): string {
  return column === undefined ? "" : unguardCell(row.cells[column]?.trim() ?? "");
}

export function cellsOf<Field extends string>(row: Row, columns: Columns<Field>): (field: Field) => string {
  return (field) => cellAt(row, columns[field]);
}

/** Options from pairs of columns, one with the name and one with the value. */
export function optionsAt(row: Row, pairs: (number | undefined)[][]): Record<string, string> {
  return Object.fromEntries(pairs.map(([name, value]) => [cellAt(row, name), cellAt(row, value)]));
}

/** Columns that were found by their place, with the merchant's choices for the same fields. */
export function withChosen<Field extends string>(
  found: Columns<Field>,
  names: HeaderNames<Field>,
  chosen: Columns<string>,
): Columns<Field> {
  return {
    ...found,
    ...Object.fromEntries(names.flatMap(([field]) => (field in chosen ? [[field, chosen[field]]] : []))),
  };
}
