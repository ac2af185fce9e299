import type { Row } from "../row";

/** Words that shape a product's text instead of naming something in it. */
export const CUES = {
  /** What follows is what the product goes with, not what it is. */
  for: "for, compatible with, fits, to fit | pour, compatible avec | | для | für, kompatibel mit, passend für | para, compatible con",
  with: "with, w, includes, including, incl, plus, featuring | avec | | с, со | mit, inkl, inklusive | con, incluye",
  and: "and, or | et, ou | と | и, или | und, oder | y",
  /** What follows is a maker or a material. */
  by: "by, from, in | par | | от, из | von, aus | por",
  /** The same as `with`, but after its noun. */
  attached: "included | inclus | 付き, 付属 | | | incluido",
  denyNext: `no, non, not, without, zero, free from | sans, non | ノン, 無, ノー | без, не | ohne, kein, keine, frei von | sin, no`,
  denyLast: "free | | フリー, 不使用, なし, ゼロ, レス | | frei, freier, freies, freiem |",
  /** Longer phrases whose "free" denies nothing. */
  offer: "free shipping, free delivery, free gift, free postage, free engraving, free range | | フリーサイズ | | |",
  part: `replacement, spare, refill, spare parts, repair parts, party supplies, party supply, party favor, party favour, party accessory, party decoration, disposable, sample size
    | de rechange, recharge, pièce détachée, jetable, échantillon | 交換用, 詰め替え, 詰替, 替え, 部品, 使い捨て | запчасть, запасной, сменный, рефил, одноразовый, пробник
    | Ersatz, Ersatzteil, Nachfüll, Einweg, Partyzubehör | repuesto, recambio, recarga, desechable`,
  bundle: `hamper, basket, gift box, gift set, bundle, crate | coffret, panier | 詰め合わせ, ギフトセット | набор, корзина
    | Geschenkset, Geschenkbox, Präsentkorb, Geschenkkorb | cesta, lote, pack`,
  /** As a type or tag, or in the description of a "chocolate" something, shows that it is eaten. */
  edible: `edible, food, grocery, confectionery, sweets, candy, snacks, ingredients, cocoa solids, milk chocolate, dark chocolate, white chocolate, belgian chocolate, best before
    | comestible, alimentation, épicerie, confiserie, ingrédients, chocolat au lait, chocolat noir | 食品, お菓子, 原材料, 賞味期限 | съедобный, еда, продукты, сладости, молочный шоколад, горький шоколад
    | essbar, Lebensmittel, Süßigkeiten, Zutaten, Vollmilch, Zartbitter | comestible, alimentación, comida, dulces, ingredientes, chocolate con leche, chocolate negro`,
  baby: `baby, infant, newborn, toddler, nursery | bébé, nourrisson | ベビー, 赤ちゃん, 幼児, 新生児 | малыш, младенец, новорождённый
    | Baby, Kleinkind, Neugeborene | bebé, recién nacido`,
  child: `kid, child, childrens, boy, girl, junior, jr, youth, preschool, my first, pretend | enfant, fille, garçon, junior
    | キッズ, 子供, 子ども, こども, 男の子, 女の子, ジュニア | детский, дети, ребёнок, мальчик, девочка | Kinder, Jungen, Mädchen, Junior | niño, niña, infantil, junior`,
  adult: "adult, grown ups, professional | adulte | 大人 | взрослый | Erwachsene | adulto",
  popular: `bestseller, best seller, crowd pleaser, staff pick, popular | meilleure vente, best-seller, coup de cœur | 人気, ベストセラー
    | хит продаж, бестселлер | Bestseller | más vendido, superventas`,
  allergy:
    "allergy, allergic, intolerance, intolerant | allergie, allergique, intolérance | アレルギー | аллергия, непереносимость | Allergie, allergisch, Unverträglichkeit | alergia, alérgico, intolerancia",
  /** Says nothing of what a product is. */
  vague: `gift, present, set, kit, pack, piece, pc, pcs, new, best, thing, stuff, item, product, anything, something, any, all, more, to, on, my, his, her, their, lover, fan, idea, please, kind, sort, type, containing, made, related, too, very
    | cadeau, lot, set, chose, tout, produit, idée | ギフト, プレゼント, セット, グッズ, もの, 好き | подарок, вещь, товар, всё, любые, на, в
    | Geschenk, Set, Sachen, alles, Produkt | regalo, set, cosa, todo, producto, en`,
} satisfies Record<string, Row>;

export type Cue = keyof typeof CUES;
