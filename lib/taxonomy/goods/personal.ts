import type { Goods } from "./types";

const CLOTHES = "clothes, clothing, apparel | vêtements, habits | 服, 洋服, 衣類 | одежда | Kleidung, Klamotten | ropa";

export const PERSONAL_GOODS: Goods[] = [
  {
    id: "clothes",
    serves: "fashion",
    form: "wear",
    names: CLOTHES,
    theme: 0.62,
    things: [
      "T-shirt, tee, tshirt | t-shirt, tee-shirt | Tシャツ | футболка | T-Shirt | camiseta",
      "shirt, polo shirt | chemise | シャツ | рубашка | Hemd, Shirt | camisa",
      "hoodie, sweatshirt | sweat, sweat-shirt | パーカー, スウェット | худи, толстовка | Hoodie, Kapuzenpullover, Sweatshirt | sudadera",
      "sweater, jumper, cardigan, pullover | pull, gilet | セーター, カーディガン | свитер, джемпер, кардиган | Pullover, Strickjacke | jersey, suéter",
      "jacket, coat, parka, blazer | veste, manteau, blouson | ジャケット, コート | куртка, пальто, пиджак | Jacke, Mantel | chaqueta, abrigo",
      "trousers, pants, jeans, shorts, leggings | pantalon, jean, short, legging | ズボン, パンツ, レギンス | брюки, джинсы, шорты, легинсы | Hose, Jeans, Leggings | pantalón, vaqueros, mallas",
      "shoes, sneakers, boots, sandals | chaussures, baskets, bottes | 靴, シューズ, スニーカー, ブーツ | обувь, кроссовки, ботинки | Schuhe, Sneaker, Stiefel | zapatos, zapatillas, botas",
    ],
    others: `clothing, apparel, jersey, vest, tank top, tracksuit, swimsuit, onesie, bodysuit, romper, outfit, dress shirt, dress shoes, dress socks
      | vêtement, maillot, débardeur | 服, ウェア, 水着 | одежда, майка, купальник | Kleidung, Trikot, Weste | ropa, chaleco, bañador`,
  },
  {
    id: "womenswear",
    serves: "fashion",
    form: "wear",
    names: CLOTHES,
    theme: 0.4,
    things: [
      "dress, gown | robe | ワンピース, ドレス | платье | Kleid | vestido",
      "skirt | jupe | スカート | юбка | Rock | falda",
      "blouse | chemisier, blouse | ブラウス | блузка | Bluse | blusa",
    ],
  },
  {
    id: "underwear",
    form: "wear",
    names: CLOTHES,
    theme: 0.5,
    things: [
      "underwear, boxers, briefs, panties, knickers | sous-vêtements, caleçon, culotte | 下着, ショーツ | нижнее бельё, трусы | Unterwäsche, Boxershorts | ropa interior, calzoncillos, bragas",
      "lingerie, bra, bralette, negligee, babydoll chemise, lace babydoll, corset, nightie, nightgown, thong, bikini | lingerie, soutien-gorge, nuisette | ランジェリー, ブラジャー | бюстгальтер, пеньюар | Dessous, BH, Nachthemd | lencería, sujetador, camisón",
      "pyjamas, pajamas, sleepwear | pyjama | パジャマ | пижама | Schlafanzug, Pyjama | pijama",
      "bathrobe, robe, dressing gown | peignoir, robe de chambre | バスローブ | халат | Bademantel | albornoz, bata",
    ],
  },
  {
    id: "outerwear",
    serves: "fashion",
    form: "wear",
    names: CLOTHES,
    theme: 0.62,
    safe: [
      "scarf, shawl | écharpe, foulard | マフラー, ストール, スカーフ | шарф, платок | Schal | bufanda, pañuelo",
      "socks | chaussettes | 靴下, ソックス | носки | Socken | calcetines",
    ],
    things: [
      "hat, cap, beanie | chapeau, casquette, bonnet | 帽子, キャップ | шапка, кепка, шляпа | Mütze, Kappe, Hut | gorro, gorra, sombrero",
      "gloves, mittens, mitt | gants, moufles | 手袋, グローブ | перчатки, варежки | Handschuhe | guantes",
      "slippers | chaussons, pantoufles | スリッパ | тапочки | Hausschuhe | pantuflas",
      "necktie, bow tie, silk tie | cravate, nœud papillon | ネクタイ | галстук | Krawatte | corbata",
      "belt | ceinture | ベルト | ремень | Gürtel | cinturón",
    ],
  },
  {
    id: "jewellery",
    serves: "jewellery",
    form: "wear",
    names:
      "jewellery, jewelry | bijoux | ジュエリー, アクセサリー | украшения, бижутерия | Schmuck | joyas, joyería, bisutería",
    theme: 0.6,
    things: [
      "necklace, pendant, choker, locket | collier, pendentif | ネックレス, ペンダント | ожерелье, кулон, подвеска | Halskette, Kette, Anhänger | collar, colgante",
      "bracelet, bangle, anklet | bracelet | ブレスレット | браслет | Armband, Armreif | pulsera",
      "earrings | boucles d'oreilles | ピアス, イヤリング | серьги | Ohrringe, Ohrstecker | pendientes, aretes",
      "ring | bague | 指輪, リング | кольцо | Ring | anillo",
      "brooch | broche | ブローチ | брошь | Brosche | broche",
      "cufflinks | boutons de manchette | カフス | запонки | Manschettenknöpfe | gemelos",
    ],
    others: "jewellery, jewelry, charm | bijou | ジュエリー | украшение | Schmuck | joya",
  },
  {
    id: "carried",
    form: "wear",
    theme: 0.55,
    safe: [
      "tote bag, tote | tote bag, cabas | トートバッグ | шоппер | Stoffbeutel, Tragetasche | bolsa de tela",
      "umbrella | parapluie | 傘 | зонт | Regenschirm | paraguas",
    ],
    things: [
      "watch, wristwatch | montre | 腕時計 | наручные часы | Armbanduhr | reloj de pulsera",
      "wallet, card holder | portefeuille, porte-cartes | 財布 | кошелёк, бумажник | Geldbörse, Portemonnaie | cartera, billetera",
      "handbag, purse | sac à main | ハンドバッグ | сумочка | Handtasche | bolso",
      "backpack, rucksack | sac à dos | リュック, バックパック | рюкзак | Rucksack | mochila",
      "spectacles, reading glasses, eyeglasses, safety glasses, goggles | lunettes | メガネ, 眼鏡 | очки | Brille | gafas",
      "briefcase, suitcase | valise, mallette | スーツケース | чемодан, портфель | Koffer, Aktentasche | maleta, maletín",
      "sunglasses | lunettes de soleil | サングラス | солнцезащитные очки | Sonnenbrille | gafas de sol",
    ],
  },
  {
    id: "cosmetics",
    serves: "beauty",
    form: "care",
    names: `cosmetics, toiletries, beauty products, bath products | cosmétiques, produits de beauté | 化粧品, コスメ | косметика
      | Kosmetik, Pflegeprodukte | cosméticos, cosmética`,
    theme: 0.3,
    safe: [
      "hand cream | crème pour les mains, crème mains | ハンドクリーム | крем для рук | Handcreme | crema de manos",
    ],
    things: [
      "soap | savon | 石鹸, 石けん, ソープ | мыло | Seife | jabón",
      "lotion, moisturiser, moisturizer, body butter, face cream, body cream | lotion, crème hydratante | ローション, 化粧水 | лосьон, крем | Lotion, Creme | loción, crema hidratante",
      "bath bomb, bath salts, bubble bath | bombe de bain, sels de bain | 入浴剤, バスボム | бомбочка для ванны, соль для ванны | Badekugel, Badesalz | bomba de baño, sales de baño",
      "perfume, cologne, aftershave, eau de toilette, eau de parfum, edp, edt, edp spray, edt spray, parfum spray, toilette spray, perfume spray, cologne spray | parfum, eau de toilette, eau de parfum | 香水 | духи, парфюм, туалетная вода | Parfüm, Parfum | perfume, colonia",
      "make-up, makeup, lipstick, mascara, eyeshadow | maquillage, rouge à lèvres | メイク, 口紅 | помада, тушь | Make-up, Lippenstift | maquillaje, pintalabios",
    ],
    others: `shampoo, conditioner, serum, scrub, balm, shower gel, body wash, deodorant, nail polish, body oil, massage oil, essential oil, beard oil, cleanser, toothpaste, hair color, hair dye, sunscreen, lip gloss, face mask
      | shampooing, sérum, gommage, baume, gel douche | シャンプー, 美容液, バーム | шампунь, сыворотка, скраб, бальзам
      | Shampoo, Serum, Peeling, Balsam, Duschgel | champú, sérum, exfoliante, bálsamo`,
  },
];
