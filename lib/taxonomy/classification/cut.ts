import type { Cut } from "@/lib/contracts/product";
import { normalise } from "../text/words";

function anyOf(spaced: string, unspaced = "(?!)"): RegExp {
  return new RegExp(`(?<![\\p{L}-])(?:${spaced})(?!\\p{L})|${unspaced}`, "u");
}

/** Says whom it is cut for, whatever the product. */
const OWNERS: Record<Cut, RegExp> = {
  female: anyOf(
    "women'?s|woman's|ladies|maternity|maternité|premamá|umstands\\p{L}+|для беременных|damen\\p{L}*|женск\\p{L}+",
    "レディース|婦人|マタニティ",
  ),
  male: anyOf("men'?s|gents|herren\\p{L}*|мужск\\p{L}+", "(?<!ウィ)メンズ|紳士"),
};

/** Says so only on something worn: a mug "for men" suits anyone. */
const WEARERS: Record<Cut, RegExp> = {
  female: anyOf(
    "women|female|for her|girls?'?s?|femmes?|filles?|mujer(?:es)?|niñas?|frauen|mädchen|женщин|девочек|девочки",
    "女性|女の子",
  ),
  male: anyOf(
    "men|male|for him|boys?'?s?|hommes?|garçons?|hombres?|männer|jungen|мужчин|мальчиков|мальчика",
    "男性|男の子",
  ),
};

const UNISEX = anyOf("unisex|unisexe|mixte|унисекс", "男女兼用|ユニセックス");

/** The one gender that a text names; "unisex" where it names both, and undefined where it names neither. */
export function findCut(text: string, isWorn: boolean): Cut | "unisex" | undefined {
  const plain = normalise(text);
  const names = (cut: Cut, loosely: boolean): boolean =>
    OWNERS[cut].test(plain) || (loosely && WEARERS[cut].test(plain));
  if (UNISEX.test(plain)) return "unisex";
  const cut = (["female", "male"] as const).find((each) => names(each, isWorn));
  return cut && names(cut === "female" ? "male" : "female", true) ? "unisex" : cut;
}
