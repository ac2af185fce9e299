/** Everything that can keep a matching gift from being shown. */
export const OBSTACLES = [
  "notOnSale",
  "notAGift",
  "soldOut",
  "excludeIds",
  "category",
  "delivery",
  "avoid",
  "alreadyHas",
  "age",
  "gender",
  "relationship",
  "country",
  "neededBy",
  "quantity",
  "budgetMin",
  "budgetMax",
] as const;

export type Obstacle = (typeof OBSTACLES)[number];

/** A set of obstacles is a number, with a bit for each. */
export const BIT = Object.fromEntries(OBSTACLES.map((name, at) => [name, 1 << at])) as Record<Obstacle, number>;

export function obstaclesIn(bits: number): Obstacle[] {
  return OBSTACLES.filter((name) => bits & BIT[name]);
}
