import type { Cut } from "@/lib/contracts/product";
import type { Form } from "@/lib/taxonomy/goods";

/** Who says so, in rising order of trust. */
export type Source = "inference" | "file" | "merchant";

export interface Fact<Value> {
  value: Value;
  source: Source;
}

export type Audience = "baby" | "child" | "anyone" | "adult";

/** What a product's own text shows. It is stored as JSON at import. */
export interface Inference {
  /** The id of its kind in the glossary, such as "mug". */
  kind: string | null;
  /** Its group of goods and that group's form, or null where nothing says what it is. */
  group: string | null;
  form: Form | null;
  /** Ids of the substances that it holds, and of the kinds and groups that it is or comes with. */
  contains: string[];
  /** The hazards of which nothing gives reason to think it free. */
  mayContain: string[];
  /** Whether what it is rests on a single word, so that the rest of the shop may know better. */
  isSlight: boolean;
  /** The substances that it claims to lack. */
  freeOf: string[];
  /** The words that make it a spare part, a refill or wrapping. */
  supply: string | null;
  audience: Audience;
  minAge: number | null;
  maxAge: number | null;
  cut: Cut | null;
  /** Whom and what its title addresses: keys of relationships, ids of occasions, and the age of a birthday. */
  madeFor: { people: string[]; occasions: string[]; age: number | null };
  isPopular: boolean;
}

/** What holds for a product once every source has had its say. */
export interface Facts extends Omit<Inference, "minAge" | "cut" | "freeOf" | "isSlight"> {
  minAge: Fact<number> | null;
  cut: Fact<Cut> | null;
  /** As the shop states them. Empty means none. */
  allergens: Fact<string[]> | null;
  /** Whether a minor may have it. */
  forMinors: Fact<"yes" | "no" | "unknown">;
}
