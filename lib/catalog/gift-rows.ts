import type { Product, ProductVariant } from "@/lib/contracts/product";
import type { Prisma } from "@/lib/platform/database/database";
import type { GiftStatus, StoredGift, StoredVariant } from "./gift";

export type GiftRow = Prisma.GiftGetPayload<object>;
export type VariantRow = Prisma.VariantGetPayload<object>;

type GiftDetails = Omit<Product, "id" | "title" | "category" | "variants">;
/** JSON has no `bigint`, so amounts are kept as text. */
type VariantDetails = Omit<ProductVariant, "id" | "price" | "stock" | "wasPrice" | "sale"> & {
  wasPrice?: string;
  sale?: { price: string; starts?: string; ends?: string };
};

export function toGiftRow(versionId: number, gift: StoredGift): GiftRow {
  const { id, status, title, category, classification, variants, ...details } = gift;
  return { versionId, id, status, title, category, classification, details: JSON.stringify(details) };
}

export function toVariantRows(versionId: number, gift: StoredGift): VariantRow[] {
  return gift.variants.map(({ id, price, stock, countedAt, ...details }, position) => ({
    versionId,
    giftId: gift.id,
    id,
    position,
    price,
    stock: typeof stock === "number" ? stock : null,
    unlimited: stock === "unlimited",
    countedAt,
    details: JSON.stringify(details, (_, value: unknown) => (typeof value === "bigint" ? String(value) : value)),
  }));
}

export function fromRows(gifts: readonly GiftRow[], variants: readonly VariantRow[]): StoredGift[] {
  const variantsByGift = new Map<string, StoredVariant[]>(gifts.map(({ id }) => [id, []]));
  for (const row of variants.toSorted((a, b) => a.position - b.position)) {
    variantsByGift.get(row.giftId)?.push(fromVariantRow(row));
  }
  return gifts.map(({ id, status, title, category, classification, details }) => ({
    ...(JSON.parse(details) as GiftDetails),
    id,
    status: status as GiftStatus,
    title,
    category,
    classification,
    variants: variantsByGift.get(id) ?? [],
  }));
}

function fromVariantRow({ id, price, stock, unlimited, countedAt, details }: VariantRow): StoredVariant {
  const { wasPrice, sale, ...rest } = JSON.parse(details) as VariantDetails;
  return {
    ...rest,
    ...(wasPrice && { wasPrice: BigInt(wasPrice) }),
    ...(sale && { sale: { ...sale, price: BigInt(sale.price) } }),
    id,
    price,
    stock: stock ?? (unlimited ? "unlimited" : "unknown"),
    countedAt,
  };
}
