import type { Queries } from "@/lib/platform/database/database";

export interface CatalogVersion {
  id: number;
  isDemo: boolean;
  /** The format of the file that it came from, which says what kind of cart link the shop takes. */
  format: string;
  currency: string;
  /** Of its titles: any ISO 639 code, and not only those that we speak. */
  language: string;
  taxonomyVersion: string;
  /** The origins that its pictures come from. */
  pictureHosts: string[];
  createdAt: Date;
}

export async function readVersion(db: Queries, id: number): Promise<CatalogVersion> {
  const row = await db.catalogVersion.findUniqueOrThrow({ where: { id } });
  return { ...row, pictureHosts: JSON.parse(row.pictureHosts) as string[] };
}
