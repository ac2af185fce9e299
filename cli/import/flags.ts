import { InvalidArgumentError } from "commander";
import type { DecimalMark } from "@/lib/contracts/import";

const UNITS_MS = { d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000 };

export function addMapping(text: string, map: Record<string, string> = {}): Record<string, string> {
  const [, field, column] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (!field || !column) throw new InvalidArgumentError('Write it as field=Column, such as title="Product name".');
  return { ...map, [field]: column };
}

export function addName(name: string, names: string[] = []): string[] {
  return [...names, name];
}

export function parseMark(text: string): DecimalMark {
  if (/^(?:\.|point|dot|period)$/i.test(text)) return ".";
  if (/^(?:,|comma)$/i.test(text)) return ",";
  throw new InvalidArgumentError("Use point or comma.");
}

/** Milliseconds from "30m" or "1h"; 0 from "off". */
export function parseInterval(text: string): number {
  if (/^(?:off|never)$/i.test(text)) return 0;
  const [, count, unit = ""] =
    /^(\d+(?:\.\d+)?) ?(s|secs?|seconds?|m|mins?|minutes?|h|hours?|d|days?)$/.exec(text.toLowerCase()) ?? [];
  if (!Number(count)) throw new InvalidArgumentError("Write a time such as 30m, 1h or 1d, or off.");
  return Number(count) * UNITS_MS[unit.charAt(0) as keyof typeof UNITS_MS];
}

export function describeInterval(ms: number): string {
  const [unit, size] = Object.entries(UNITS_MS).find(([, each]) => ms % each === 0) ?? ["s", 1000];
  return `${ms / size}${unit}`;
}
