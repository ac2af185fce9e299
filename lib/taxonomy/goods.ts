/** The broad nature of a product, which decides what the other words of its text can mean. */
export type Form = "food" | "drink" | "care" | "wear" | "book" | "toy" | "object" | "service" | "supply";

/** Groups of everyday products. Their nouns, in each language's folder, tell what a product is. */
export const GOODS: Record<string, Form> = {
  sweets: "food",
  groceries: "food",
  drinks: "food",
  // These three hold no allergen that their names do not give away.
  bottled: "drink",
  produce: "drink",
  flavours: "drink",
  cosmetics: "care",
  candles: "care",
  clothes: "wear",
  womenswear: "wear",
  underwear: "wear",
  outerwear: "wear",
  jewellery: "wear",
  carried: "wear",
  books: "book",
  toys: "toy",
  games: "object",
  tableware: "object",
  ornaments: "object",
  comforts: "object",
  stationery: "object",
  plants: "object",
  furnishings: "object",
  utensils: "object",
  electronics: "object",
  equipment: "object",
  accessories: "object",
  trifles: "object",
  party: "object",
  containers: "object",
  vouchers: "service",
  supplies: "supply",
};

/** Its nouns, such as "box" and "set", say nothing of what is inside. */
export const CONTAINERS = "containers";

/** Its nouns, such as "lemon" and "walnut", are as often scents and shades. */
export const FLAVOURS = "flavours";

/** Kinds that please almost anyone. */
export const SAFE_KINDS: readonly string[] = `chocolates biscuits honey hamper olive_oil tea coffee hot_chocolate mug
  water_bottle coasters candle photo_frame vase blanket notebook pen houseplant bouquet board_game card_game puzzle
  speaker power_bank gift_card scarf socks tote_bag umbrella hand_cream`.split(/\s+/);

/** Foods of one ingredient. */
export const PLAIN_KINDS: readonly string[] = ["honey", "olive_oil", "nuts"];

export function isEdible(form: Form | null | undefined): boolean {
  return form === "food" || form === "drink";
}
