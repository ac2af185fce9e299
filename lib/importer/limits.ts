const MEGABYTE = 1024 * 1024;

/** Each is well above what real shops bring. docs/catalogs.md lists them. */
export const LIMITS = {
  fileMegabytes: 1024,
  unpackedMegabytes: 1024,
  /** Real catalogs shrink 5 to 50 times when packed. */
  packingRatio: 500,
  archiveNesting: 3,
  archiveEntries: 100_000,
  nesting: 64,
  cellCharacters: 2_000_000,
  rowMegabytes: 16,
  columns: 5000,
  rows: 5_000_000,
  products: 1_000_000,
  variants: 10_000,
  options: 20,
  pageMegabytes: 100,
} as const;

export type Limit = keyof typeof LIMITS;

export function bytesOf(limit: Limit & `${string}Megabytes`): number {
  return LIMITS[limit] * MEGABYTE;
}

/** Past these a product is held back: its facts are read from its whole description, so none of it may be lost. */
export const TEXT_LIMITS = { description: 100_000, openTags: 512 } as const;

/** Longer text and lists are shortened, not refused: no card or result shows more. */
export const KEPT = { title: 300, label: 120, header: 200, tags: 250, images: 20, link: 2000, id: 200 } as const;
