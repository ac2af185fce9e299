import { GOODS } from "./goods";
import type { Goods } from "./goods/types";
import { parseRow, type Phrases, type Row } from "./row";

/** One noun of a group of goods. */
export interface Thing {
  /** Its first English name; for a noun that has no row of its own, its group's id. */
  id: string;
  goods: Goods;
  phrases: Phrases;
  /** Whether its phrases all mean the same. */
  translated: boolean;
  safe: boolean;
}

function thingsOf(goods: Goods): Thing[] {
  const named = (row: Row, safe: boolean): Thing => {
    const phrases = parseRow(row);
    return { id: phrases.en[0] ?? goods.id, goods, phrases, translated: true, safe };
  };
  const others = goods.others ? [{ ...named(goods.others, false), id: `other ${goods.id}`, translated: false }] : [];
  return [
    ...(goods.safe ?? []).map((row) => named(row, true)),
    ...goods.things.map((row) => named(row, false)),
    ...others,
  ];
}

export const THINGS: readonly Thing[] = GOODS.flatMap(thingsOf);

const BY_ID = new Map(THINGS.map((thing) => [thing.id, thing]));

export function thingById(id: string): Thing | undefined {
  return BY_ID.get(id);
}
