import type { Language } from "@/lib/contracts/language";
import { firstOf } from "./text/lists";
import { wordsOf } from "./vocabulary";

export interface Occasion {
  id: string;
  /** Glossary entries that suit it, best first. */
  themes: string[];
  /** The occasions and relationships whose goods suit it too. */
  shares: string[];
  /** Nothing romantic or playful will do, and nothing that merely suits anyone. */
  solemn?: true;
  /** Baby goods suit it, whoever is given them. */
  isForBaby?: true;
  /** The substances that would give offence. */
  bars?: string[];
}

function occasion(id: string, themes: string, shares = ""): Occasion {
  return { id, themes: themes.split(" "), shares: shares.split(" ").filter(Boolean) };
}

export const OCCASIONS: readonly Occasion[] = [
  occasion("birthday", "cake personalised chocolates bouquet balloon"),
  occasion("christmas", "winter ornament hamper hot_chocolate blanket socks candle", "secret_santa new_year"),
  occasion("new_year", "calendar hamper chocolates ornament winter", "christmas"),
  occasion("anniversary", "romantic heart love personalised bouquet photo_frame", "valentines_day wedding"),
  occasion("valentines_day", "romantic heart love bouquet chocolates", "anniversary"),
  occasion("wedding", "photo_frame dinner_set cutlery bedding glass vase photo_album chopping_board", "engagement"),
  occasion("engagement", "love heart photo_frame glass trinket_box bouquet", "wedding"),
  { ...occasion("new_baby", "baby soft_toy personalised family", "christening mother father"), isForBaby: true },
  { ...occasion("christening", "baby angel personalised photo_frame bracelet", "new_baby"), isForBaby: true },
  occasion("mothers_day", "flower heart family personalised candle tea scarf", "mother grandmother"),
  occasion("fathers_day", "personalised wallet watch mug grill photo_frame", "father grandfather"),
  occasion("womens_day", "flower bouquet chocolates candle scarf"),
  occasion("graduation", "congratulations personalised pen watch notebook photo_frame"),
  occasion("back_to_school", "backpack water_bottle notebook pen"),
  occasion("housewarming", "vase candle houseplant chopping_board glass blanket coasters dinner_set towel diffuser"),
  occasion("retirement", "congratulations personalised watch photo_album hamper notebook", "farewell"),
  occasion("new_job", "congratulations pen notebook mug wallet"),
  occasion("farewell", "photo_frame notebook mug chocolates personalised", "thank_you retirement new_job"),
  occasion("thank_you", "thanks chocolates flower candle tea mug hamper"),
  occasion("get_well", "bouquet healthy fruit relaxing blanket tea flower puzzle"),
  { ...occasion("sympathy", "memorial angel candle bouquet photo_frame blanket tea"), solemn: true },
  occasion("apology", "bouquet flower chocolates candle"),
  occasion("secret_santa", "mug socks candle chocolates funny key_ring card_game ornament", "christmas"),
  occasion("easter", "chocolates rabbit flower"),
  occasion("halloween", "gothic costume sweets"),
  occasion("hanukkah", "candle candle_holder chocolates"),
  { ...occasion("eid", "lamp sweets hamper moon"), bars: ["alcohol", "pork"] },
  occasion("diwali", "candle lamp sweets"),
];

export function occasionWords({ id }: Occasion, language: Language): { names: string; purpose: string } {
  return wordsOf(language).occasions[id] ?? wordsOf("en").occasions[id] ?? { names: id, purpose: "" };
}

export function occasionLabel(occasion: Occasion, language: Language): string {
  return firstOf(occasionWords(occasion, language).names);
}
