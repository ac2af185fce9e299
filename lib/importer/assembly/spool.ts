import { closeSync, openSync, readSync, writeFileSync } from "node:fs";
import type { Draft } from "../draft";
import { LIMITS } from "../limits";
import { overLimit } from "../refusals";
import { addTo } from "./add-to";

const BUFFER_BYTES = 1024 * 1024;

/** The drafts of one product, by their numbers in the spool. */
export type Group = number[];

/**
 * Keeps drafts in a file and only their places in memory, so that a product's rows may lie anywhere in a large
 * source, and the catalog can be gone through twice without reading or fetching it again.
 */
export class Spool {
  private readonly file: number;
  /** Draft n lies between offsets n and n + 1. */
  private readonly offsets = [0];
  private readonly groups = new Map<string, Group>();
  private readonly aliases = new Map<string, string>();
  private readonly children = new Map<string, Group>();
  private readonly members = new Map<string, string[]>();
  private unwritten: string[] = [];
  private written = 0;
  private previousKey: string | undefined;

  constructor(path: string) {
    this.file = openSync(path, "w+");
  }

  get bytes(): number {
    return this.offsets.at(-1) ?? 0;
  }

  add(draft: Draft): void {
    const number = this.offsets.length - 1;
    if (number >= LIMITS.rows) throw overLimit("rows");
    const rows = draft.parent
      ? addTo(this.children, draft.parent, number)
      : addTo(this.groups, this.keyOf(draft, number), number);
    if (Math.max(rows, draft.variants.length) > LIMITS.variants) throw overLimit("variants", draft.row);
    if (this.groups.size > LIMITS.products) throw overLimit("products");

    const line = JSON.stringify(draft);
    const end = (this.offsets[number] ?? 0) + Buffer.byteLength(line);
    this.offsets.push(end);
    this.unwritten.push(line);
    if (end - this.written > BUFFER_BYTES) this.flush();
  }

  /** Every product's group, in the order of the source. Variations without a parent come last. */
  finish(): Group[] {
    this.flush();
    const orphans: Group[] = [];
    for (const [alias, children] of this.children) {
      const parent = this.groups.get(this.aliases.get(alias) ?? `id ${alias}`);
      if (parent) parent.push(...children);
      else orphans.push(children);
    }
    const adopted = new Set<Group>();
    for (const [key, ids] of this.members) {
      for (const memberKey of new Set(ids.map((id) => `id ${id}`))) {
        const member = this.groups.get(memberKey);
        if (!member || this.members.has(memberKey)) continue;
        if ((this.groups.get(key)?.push(...member) ?? 0) > LIMITS.variants) throw overLimit("variants");
        adopted.add(member);
      }
    }
    return [...this.groups.values(), ...orphans].filter((group) => !adopted.has(group));
  }

  read(group: Group): Draft[] {
    return group.map((number) => {
      const [start = 0, end = 0] = this.offsets.slice(number, number + 2);
      const bytes = Buffer.allocUnsafe(end - start);
      readSync(this.file, bytes, 0, bytes.length, start);
      return JSON.parse(bytes.toString()) as Draft;
    });
  }

  /** Whether the source's last row is among these. */
  holdsLast(group: Group): boolean {
    return group.includes(this.offsets.length - 2);
  }

  close(): void {
    closeSync(this.file);
  }

  private keyOf({ id, joins, title, members, aliases = [] }: Draft, number: number): string {
    const joined = joins === "previous" ? this.previousKey : joins && `title ${title}`;
    const key = id ? `id ${id}` : (joined ?? `row ${number}`);
    for (const alias of aliases) if (!this.aliases.has(alias)) this.aliases.set(alias, key);
    if (members) this.members.set(key, members);
    return (this.previousKey = key);
  }

  private flush(): void {
    writeFileSync(this.file, this.unwritten.join(""));
    this.unwritten = [];
    this.written = this.offsets.at(-1) ?? 0;
  }
}
