import type { Row } from "../row";
import type { Substance } from "./types";

export const MATERIALS: Substance[] = [
  {
    id: "fragrance",
    names: `fragrance, scent, scented, scented things, perfume, strong smells, smells | parfum, parfumé, fragrance, senteurs, odeurs | 香り, 香料, 香水, 匂い, フレグランス
      | ароматы, запахи, отдушка, парфюм, духи | Duft, Düfte, Duftstoffe, Parfüm, Parfum | fragancia, perfume, aromas, olores`,
    signs: `fragrance, fragranced, scent, scented, perfume, perfumed, parfum, cologne, aftershave, eau de toilette, incense, aromatherapy, essential oil, reed diffuser,
      aroma diffuser, potpourri, wax melts, room spray, body mist, bath bomb, air freshener, edp, edt, attar, body spray, pillow mist, smudge stick
      | parfum, parfumé, parfumée, fragrance, senteur, eau de toilette, encens, huile essentielle, aromathérapie, bombe de bain
      | 香水, 香料, フレグランス, アロマ, お香, 精油, 芳香, 香り付き, バスボム
      | духи, парфюм, туалетная вода, одеколон, ароматический, ароматизированный, благовония, эфирное масло, аромадиффузор, отдушка
      | Duft, Parfüm, Parfum, parfümiert, Eau de Toilette, Räucherstäbchen, ätherisches Öl, Aromatherapie, Badekugel
      | perfume, perfumado, perfumada, fragancia, colonia, incienso, aceite esencial, aromaterapia, vela aromática`,
    hints: `lavender, sandalwood, jasmine, bergamot, patchouli, eucalyptus | lavande, santal, jasmin | ラベンダー, 香り | лаванда, аромат, сандал
      | Lavendel, Sandelholz, Jasmin | lavanda, sándalo, jazmín, aroma`,
    usualIn: ["candle", "diffuser", "soap", "bath bomb", "lotion", "hand cream"],
    harmlessOn: ["food", "wear", "furnishing", "toy", "accessory", "gear"],
    absent: "unscented, unperfumed, flameless | inodore | 無香 | неароматизированный | unparfümiert | inodoro",
    ignoreDescriptionOf: ["food"],
  },
  {
    id: "leather",
    names: "leather | cuir | 革, レザー, 革製品 | кожа, кожаный | Leder | cuero, piel",
    signs: `leather, suede, nubuck, cowhide, calfskin, lambskin, sheepskin, goatskin, deerskin, pigskin, buckskin, snakeskin, horsehide, nappa, cordovan, saffiano
      | cuir, daim, nubuck | 革, 本革, 牛革, 革製, レザー, スエード
      | кожаный, натуральная кожа, из кожи, замша, замшевый | Leder, Wildleder | cuero, piel genuina, ante`,
    unless: `faux leather, vegan leather, pu leather, synthetic leather, imitation leather, faux suede, leather look, leather effect, cork leather,
      alternative to leather, leather alternative | simili cuir, cuir vegan, cuir synthétique | フェイクレザー, 合成皮革
      | искусственная кожа | Kunstleder, veganes Leder, Lederoptik, Lederimitat | cuero sintético, cuero vegano`,
  },
  {
    id: "wool",
    names: "wool | laine | ウール, 羊毛 | шерсть | Wolle | lana",
    signs: `wool, woollen, woolen, woolly, merino, cashmere, lambswool, mohair, angora, alpaca yarn, tweed | laine, mérinos, cachemire, mohair | ウール, 羊毛, メリノ, カシミヤ
      | шерсть, шерстяной, меринос, кашемир, кашемировый | Wolle, Woll, Merino, Kaschmir | lana, merino, cachemira`,
    unless: "cotton wool, steel wool | | | | Baumwolle, Baumwoll |",
  },
  {
    id: "fur",
    names: "fur | fourrure | 毛皮 | мех | Pelz | pelaje",
    signs: "fur, mink, shearling | fourrure, vison | 毛皮 | мех, меховой | Pelz, Lammfell | visón",
    unless: "faux fur, fake fur | fausse fourrure | | искусственный мех | Kunstpelz |",
    ignoreDescriptionOf: ["toy", "gear", "care", "keepsake"],
  },
  {
    id: "animal materials",
    names: `animal materials | matières animales | 動物由来素材 | материалы животного происхождения | tierische Materialien | materiales de origen animal`,
    signs: `silk, goose down, duck down, down filled, down jacket, beeswax, lanolin, tallow, bone china, mother of pearl, freshwater pearl, boar bristle, badger hair
      | soie, duvet d'oie, cire d'abeille, nacre | シルク, 絹, 羽毛, 蜜蝋, 真珠 | шёлк, шёлковый, гусиный пух, пчелиный воск | Seide, Daunen, Bienenwachs, Perlmutt | seda, plumón, cera de abeja, nácar`,
    unless: "faux silk, vegan silk, silk screen | | シルクスクリーン | | Seidenpapier, Zahnseide |",
  },
  {
    id: "intimate",
    names: `intimate, romantic, romantic things, too personal | intime, romantique | ロマンチック | романтика, интимное
      | Romantisches, romantisch, Intimes | romántico, íntimo`,
    signs: `romantic, couples, date night, i love you, soulmate, valentine, massage oil, engagement ring, promise ring, sensual, love letter, deodorant, weight loss, anti aging, anti wrinkle,
      to my wife, to my husband, to my girlfriend, to my boyfriend, my love, heart locket, shapewear, hair removal
      | romantique, je t'aime, saint-valentin, huile de massage, sensuel, en amoureux | ロマンチック, カップル, 恋人, マッサージオイル
      | романтический, для влюблённых, массажное масло, для пар | romantisch, ich liebe dich, Valentinstag, Massageöl, für Paare, sinnlich
      | romántico, romántica, te amo, te quiero, san valentín, aceite de masaje, para parejas, sensual`,
    ignoreDescriptionOf: ["food", "care", "wear", "keepsake", "furnishing", "toy", "accessory", "gear"],
  },
];

/** One word that rules out several substances or groups of goods. */
export const UMBRELLAS: { names: Row; ids: string[] }[] = [
  {
    names: `food, edibles, food and drink, anything edible | nourriture, aliments | 食べ物, 食品 | еда, продукты питания
      | Essen, Lebensmittel, Essbares | comida, alimentos`,
    ids: ["food"],
  },
  { names: "meat | viande | 肉, お肉 | мясо | Fleisch | carne", ids: ["pork"] },
  { names: "weapons | armes | 武器 | оружие | Waffen | armas", ids: ["blade"] },
  {
    names: "vegetarian, non vegetarian | végétarien | ベジタリアン | вегетарианец | vegetarisch | vegetariano",
    ids: ["meat", "pork", "seafood"],
  },
  {
    names: `animal products, vegan, non vegan | produits d'origine animale, produits animaux, végan | 動物性, 動物性製品, ヴィーガン, ビーガン
      | продукты животного происхождения, веган | tierische Produkte, vegan | productos de origen animal, productos animales, vegano`,
    ids: ["meat", "pork", "seafood", "dairy", "egg", "leather", "wool", "fur", "honey", "animal materials"],
  },
  { names: "halal, non halal, haram | halal | ハラール, ハラル | халяль | halal | halal", ids: ["pork", "alcohol"] },
  { names: "kosher, non kosher | casher | コーシャ | кошерное | koscher | kosher", ids: ["pork", "seafood"] },
];

/** Materials and colours, so that one named in the shopper's language is found in the catalog's. */
export const QUALITIES: Row[] = [
  "plastic | plastique | プラスチック | пластик, пластиковый | Plastik, Kunststoff | plástico",
  "latex | latex | ラテックス | латекс | Latex | látex",
  "nickel | nickel | ニッケル | никель | Nickel | níquel",
  "silk | soie | シルク, 絹 | шёлк, шёлковый | Seide | seda",
  "wood, wooden | bois | 木製 | дерево, деревянный | Holz | madera",
  "metal | métal | 金属 | металл, металлический | Metall | metal",
  "glitter | paillettes | ラメ | блёстки | Glitzer | purpurina",
  "batteries, battery | piles | 電池 | батарейки | Batterien | pilas",
  "flowers, floral | fleurs | 花 | цветы | Blumen | flores",
  "spicy, chilli, chili, hot sauce | épicé, piment | 辛い, 激辛, 唐辛子 | острое, острый, чили | scharf, Chili | picante, chile",
];

export const COLOURS: Row[] = [
  "black | noir, noire | 黒, ブラック | чёрный | schwarz | negro, negra",
  "white | blanc, blanche | 白, ホワイト | белый | weiß | blanco, blanca",
  "grey, gray | gris, grise | グレー | серый | grau | gris",
  "red | rouge | 赤, レッド | красный | rot, rote, roter, rotes | rojo, roja",
  "pink | rose | ピンク | розовый | rosa, pink | rosa",
  "orange | orange | オレンジ | оранжевый | orange | naranja",
  "yellow | jaune | 黄色, イエロー | жёлтый | gelb | amarillo, amarilla",
  "green | vert, verte | 緑, グリーン | зелёный | grün | verde",
  "blue, navy, teal | bleu, bleue | 青, ブルー | синий, голубой | blau | azul",
  "purple, violet | violet, violette | 紫, パープル | фиолетовый | lila, violett | morado, morada",
  "brown, beige | marron, beige | 茶色, ブラウン | коричневый | braun | marrón",
  "gold, golden | doré, dorée | ゴールド | золотой, золото | Gold | oro, dorado",
  "silver | argent, argenté | シルバー | серебряный, серебро | Silber | plata, plateado",
];
