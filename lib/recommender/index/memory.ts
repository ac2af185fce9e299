import { LRUCache } from "lru-cache";

/** What is remembered of one sort may take this much, so that a flood of new ideas pushes out nothing else. */
const MOST_BYTES = 10e6;
/** For a value that does not know its size. */
const USUAL_BYTES = 1000;

export type Key = readonly [sort: string, ...details: unknown[]];

/** What has been worked out from an index, the least used being forgotten first. */
export class Memory {
  private readonly sorts = new Map<string, LRUCache<string, object>>();

  recall<Value extends object>([sort, ...details]: Key, workOut: () => Value): Value {
    const values = this.sorts.get(sort) ?? this.open(sort);
    const name = details.join("\0");
    const known = values.get(name) as Value | undefined;
    if (known) return known;
    const value = workOut();
    values.set(name, value, { size: name.length + ("bytes" in value ? Number(value.bytes) : USUAL_BYTES) + 200 });
    return value;
  }

  /** One sort, or else everything. */
  forget(sort?: string): void {
    if (sort) this.sorts.delete(sort);
    else this.sorts.clear();
  }

  private open(sort: string): LRUCache<string, object> {
    const values = new LRUCache<string, object>({ maxSize: MOST_BYTES });
    this.sorts.set(sort, values);
    return values;
  }
}
