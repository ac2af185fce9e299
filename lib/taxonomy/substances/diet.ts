import { INEDIBLE, type Substance } from "./types";

const IN_FOOD = { harmlessOn: INEDIBLE, ignoreDescriptionOf: INEDIBLE };
const ALLERGEN = { ...IN_FOOD, allergen: true } as const;

export const DIET: Substance[] = [
  {
    ...ALLERGEN,
    id: "nuts",
    names: `nuts, tree nuts, peanuts | fruits à coque, noix, arachides, cacahuètes | ナッツ, ナッツ類, ピーナッツ, 落花生 | орехи, арахис
      | Nüsse, Nuss, Schalenfrüchte, Erdnüsse | frutos secos, nueces, frutos de cáscara, cacahuetes, maní`,
    hints: `nut, nutty, peanut, groundnut, almond, hazelnut, walnut, cashew, pecan, pistachio, macadamia, chestnut, praline, marzipan, nougat, gianduja, frangipane, baklava,
      macaron, amaretti, nutella, pesto, satay, ferrero rocher, toblerone, reese's, snickers
      | fruits à coque, noix, noisette, amande, cacahuète, arachide, pistache, cajou, praline, praliné, nougat, massepain, frangipane, macaron, calisson
      | ナッツ, ピーナッツ, ピーナツ, 落花生, アーモンド, くるみ, クルミ, 胡桃, ピスタチオ, マカダミア, カシュー, プラリネ, マカロン
      | орех, ореховый, арахис, арахисовый, миндаль, миндальный, фундук, кешью, фисташка, фисташковый, пекан, пралине, марципан, нуга, пахлава
      | Nuss, Nüsse, Schalenfrüchte, Erdnuss, Haselnuss, Walnuss, Mandel, Cashew, Pistazie, Praline, Marzipan, Nougat, Krokant
      | frutos secos, frutos de cáscara, nuez, almendra, avellana, cacahuete, maní, pistacho, anacardo, praliné, turrón, mazapán`,
    unless:
      "guitar nut, wing nut, lug nut, nuts and bolts, water chestnut | noix de coco, noix de muscade, casse-noisette, casse-noix | くるみ割り, ココナッツ, ドーナッツ | мускатный орех | Kokosnuss, Muskatnuss, Genuss, Nussknacker, Nussbaum | nuez moscada",
  },
  {
    ...ALLERGEN,
    id: "gluten",
    names:
      "gluten, wheat, coeliac, celiac | gluten, blé | グルテン, 小麦 | глютен, пшеница | Gluten, Weizen | gluten, trigo",
    hints: `gluten, wheat, barley, rye, spelt, malt, semolina, beer | gluten, blé, orge, seigle, épeautre, bière | グルテン, 小麦, 大麦, ライ麦, ビール
      | глютен, пшеница, пшеничный, ячмень, рожь, ржаной, пиво | Gluten, Weizen, Gerste, Roggen, Dinkel, Bier | gluten, trigo, cebada, centeno, espelta, cerveza`,
  },
  {
    ...ALLERGEN,
    id: "dairy",
    names: `dairy, milk, lactose, dairy products | lait, lactose, produits laitiers | 乳製品, 牛乳, 乳, 乳糖 | молоко, молочное, молочные продукты, лактоза
      | Milch, Laktose, Milchprodukte | lácteos, leche, lactosa`,
    hints: `dairy, milk, lactose, cheese, cheddar, parmesan, parmigiano, brie, stilton, gouda, butter, whey, yogurt, yoghurt, ice cream, fudge | lait, lactose, fromage, beurre | 乳, 牛乳, 乳成分, 乳製品, ミルク, チーズ, バター
      | молоко, молочный, лактоза, сыр, сливки, сливочный | Milch, Laktose, Käse, Butter, Sahne | leche, lácteos, lactosa, queso, mantequilla, nata`,
    unless: `cocoa butter, shea butter, body butter, peanut butter, nut butter, almond butter, oat milk, almond milk, coconut milk, soy milk
      | beurre de cacao, beurre de karité, lait de coco | ココアバター, シアバター | кокосовое молоко | Kakaobutter, Sheabutter, Kokosmilch, Hafermilch | leche de coco`,
  },
  {
    ...ALLERGEN,
    id: "egg",
    names: "eggs | œufs | 卵, たまご | яйца, яйцо | Ei, Eier | huevo",
    hints: "egg, meringue, mayonnaise | œuf, meringue | 卵, たまご, 鶏卵 | яйцо, яичный | Ei, Eier | huevo, merengue",
  },
  {
    ...ALLERGEN,
    id: "soy",
    names: "soy, soya | soja | 大豆 | соя | Soja | soja",
    hints:
      "soy, soya, soybean, tofu, miso | soja, tofu | 大豆, 醤油, 味噌, 豆腐 | соя, соевый | Soja, Tofu | soja, tofu",
  },
  {
    ...ALLERGEN,
    id: "sesame",
    names: "sesame | sésame | ごま, ゴマ, 胡麻 | кунжут | Sesam | sésamo, ajonjolí",
    hints:
      "sesame, tahini, halva | sésame, tahini | ごま, ゴマ, 胡麻 | кунжут, халва | Sesam, Tahini | sésamo, ajonjolí",
  },
  {
    ...ALLERGEN,
    id: "seafood",
    names: `seafood, shellfish, fish, crustaceans | fruits de mer, crustacés, poisson | 魚介類, 甲殻類, 魚 | морепродукты, рыба
      | Meeresfrüchte, Krebstiere, Fisch | marisco, crustáceos, pescado`,
    hints: `seafood, shellfish, fish, crustacean, mollusc, shrimp, prawn, crab, lobster, oyster, mussel, salmon, tuna, anchovy, sardine, caviar
      | fruits de mer, crustacé, mollusque, poisson, crevette, crabe, homard, huître, saumon, thon, sardine, caviar | 魚, 魚介, えび, エビ, 海老, かに, カニ, 蟹, 牡蠣, 鮭
      | морепродукты, рыба, креветка, краб, лосось, икра | Meeresfrüchte, Krebstiere, Weichtiere, Fisch, Garnele, Hummer, Lachs, Kaviar
      | marisco, crustáceo, molusco, pescado, gamba, salmón, atún, anchoa, caviar`,
  },
  {
    ...ALLERGEN,
    id: "mustard",
    names: "mustard | moutarde | マスタード, からし | горчица | Senf | mostaza",
    hints: "mustard | moutarde | マスタード, からし | горчица | Senf | mostaza",
  },
  {
    ...ALLERGEN,
    id: "celery",
    names: "celery | céleri | セロリ | сельдерей | Sellerie | apio",
    hints: "celery | céleri | セロリ | сельдерей | Sellerie | apio",
  },
  {
    ...ALLERGEN,
    id: "sulphites",
    names: "sulphites, sulfites | sulfites | 亜硫酸塩 | сульфиты | Sulfite | sulfitos",
    hints: "sulphites, sulfites, sulphur dioxide | sulfites | 亜硫酸塩 | сульфиты | Sulfite, Schwefeldioxid | sulfitos",
  },
  {
    ...IN_FOOD,
    id: "pork",
    names: "pork | porc | 豚肉 | свинина | Schweinefleisch | cerdo",
    hints: `pork, bacon, ham, salami, chorizo, prosciutto, sausage, charcuterie, lard, gelatin, gelatine | porc, jambon, saucisson, lard, rillettes, charcuterie, gélatine
      | 豚, 豚肉, ベーコン, ハム, 生ハム, ソーセージ, ゼラチン | свинина, бекон, ветчина, сало, колбаса, желатин | Schweinefleisch, Speck, Schinken, Salami, Wurst, Gelatine
      | cerdo, jamón, chorizo, tocino, embutido, gelatina`,
  },
  {
    ...IN_FOOD,
    id: "meat",
    names: "meat | viande | 肉, お肉 | мясо | Fleisch | carne",
    hints: `meat, beef, steak, wagyu, ribeye, brisket, jerky, biltong, lamb, chicken, venison, foie gras | viande, bœuf, poulet, canard, foie gras, terrine | 肉, 牛肉, 鶏肉, 和牛, ジャーキー
      | мясо, мясной, говядина, курица | Fleisch, Rind, Steak | carne, ternera, pollo, cecina`,
  },
  {
    ...IN_FOOD,
    id: "caffeine",
    names: "caffeine | caféine | カフェイン | кофеин | Koffein | cafeína",
    hints: `caffeine, coffee, espresso, matcha, black tea, green tea, earl grey, oolong, chai, breakfast tea, darjeeling, assam, sencha, energy drink, yerba mate
      | caféine, café, matcha, thé noir, thé vert | カフェイン, コーヒー, 珈琲, 抹茶, 紅茶, 緑茶, 煎茶 | кофеин, кофе, матча, чёрный чай, зелёный чай
      | Koffein, Kaffee, Espresso, Matcha, Schwarztee, Grüntee | cafeína, café, matcha, té negro, té verde`,
    absent: "decaf, decaffeinated | décaféiné | デカフェ | декаф | entkoffeiniert | descafeinado",
  },
];
