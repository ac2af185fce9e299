import type { Goods } from "./types";

export const EDIBLE_GOODS: Goods[] = [
  {
    id: "sweets",
    serves: "sweets",
    form: "food",
    names: `sweets, sweet things, candy, confectionery, sugar | sucreries, confiseries, sucre | 甘いもの, 甘い物, お菓子, スイーツ, 砂糖
      | сладости, сладкое, сахар | Süßigkeiten, Süßes, Zucker | dulces, golosinas, azúcar`,
    theme: 0.45,
    safe: [
      "chocolates, chocolate, chocolate bar, chocolate advent calendar, chocolate coins | chocolats, tablette de chocolat | チョコレート, チョコ, ショコラ | шоколад, шоколадка, шоколадные конфеты | Schokolade, Schoko | chocolate, bombones",
      "biscuits, cookies, shortbread | biscuits, sablés, cookies | クッキー, ビスケット | печенье | Kekse, Plätzchen, Gebäck | galletas",
      "honey | miel | はちみつ, 蜂蜜, ハチミツ | мёд | Honig | miel",
    ],
    things: [
      "sweets, candy, gummy, lollipop | bonbons, confiserie, sucette | キャンディ, 飴, グミ, 菓子 | конфеты, леденцы, сладости | Bonbons, Süßigkeiten, Fruchtgummi | caramelos, dulces, gominolas",
      "cake, cupcake, brownie | gâteau, cake | ケーキ | торт, кекс, пирожное | Kuchen, Torte | tarta, pastel, bizcocho",
      "jam, marmalade, preserves | confiture | ジャム | варенье, джем | Marmelade, Konfitüre | mermelada",
      "doughnut, donut | beignet, donut | ドーナツ, ドーナッツ | пончик | Donut, Krapfen | dónut, rosquilla",
    ],
    others: `praline, truffle, fudge, toffee, caramel, nougat, marzipan, macaron, macaroon, marshmallow, liquorice, licorice, biscotti,
      baklava, panettone, stollen, gingerbread, wafer, waffle, pastry, muffin, pie, pudding, syrup, brittle, bonbon, turkish delight,
      halva, jelly beans, breath mints, cocoa, dessert, confectionery, ice cream, meringue, flapjack, mochi, gianduja, chewing gum,
      ferrero rocher, lindt, lindor, toblerone, haribo, reese's, cadbury, hershey's, godiva, ghirardelli, milka, kit kat, snickers, oreo, skittles, maltesers, nutella
      | praline, praliné, truffe, caramel, nougat, macaron, guimauve, calisson, nonnette, financier, canelé, nougatine, orangette, pâte de fruits, madeleine, pain d'épices, sirop, pâte à tartiner, dragée, galette, tarte, cacao
      | プラリネ, トリュフ, キャラメル, マカロン, 羊羹, 饅頭, カステラ, どら焼き, もなか, マドレーヌ, サブレ, 大福, ゼリー, プリン, スイーツ, シロップ, フィナンシェ, バウムクーヘン
      | пралине, трюфель, карамель, зефир, пастила, мармелад, пряник, халва, нуга, марципан, вафли, сироп, пахлава, какао
      | Pralinen, Trüffel, Karamell, Nougat, Marzipan, Lebkuchen, Stollen, Lakritz, Sirup, Waffeln, Konfekt, Mozartkugeln, Printen, Spekulatius, Kakao
      | praliné, trufa, turrón, mazapán, polvorón, alfajor, sirope, cacao, magdalena`,
  },
  {
    id: "groceries",
    form: "food",
    theme: 0.45,
    safe: [
      "hamper, gift basket, food basket | panier gourmand, coffret gourmand, panier garni | グルメギフト, 食品詰め合わせ | подарочная корзина, продуктовый набор | Präsentkorb, Geschenkkorb | cesta gourmet, cesta de regalo",
      "olive oil | huile d'olive | オリーブオイル | оливковое масло | Olivenöl | aceite de oliva",
    ],
    things: [
      "cheese | fromage | チーズ | сыр | Käse | queso",
      "spices, seasoning, spice blend, spice rub, bbq rub | épices | スパイス, 調味料 | специи, приправа | Gewürze | especias",
      "sauce | sauce | ソース | соус | Soße, Sauce | salsa",
      "snacks | snacks, en-cas | スナック, おつまみ | снеки, закуски | Snacks, Knabberzeug | aperitivos, snacks",
      "nuts, mixed nuts | fruits à coque | ナッツ | орехи | Nüsse | frutos secos",
      "pasta, noodles | pâtes alimentaires, nouilles | パスタ, ラーメン | макароны, лапша | Nudeln, Pasta | pasta, fideos",
    ],
    others: `food, grocery, gourmet food, edible, bakery, pantry, deli, popcorn, crisps, potato chips, crackers, pretzel, granola, muesli, cereal,
      bread, flour, baking mix, cake mix, chutney, pickles, relish, mustard, vinegar, pesto, salsa, olives, jerky, salami, sausage, ham,
      bacon, charcuterie, pate, caviar, smoked salmon, steak, soup, dried fruit, trail mix, peanut butter, nut butter, protein bar,
      protein powder, energy bar, energy gel, supplement, almonds, cashews, pistachios, hazelnuts, peanuts, pecans, sea salt, cheddar, parmesan, parmigiano, stilton, gouda, wagyu, ribeye, prosciutto, chorizo, biltong,
      meal kit, recipe kit, energy balls, protein balls, fruit basket, fruit box, focaccia, bagel, croissant, scone, hummus, dukkah, harissa, tahini, risotto, dumplings, quiche, curry, kimchi, miso, sourdough starter
      | épicerie, alimentation, gourmandise, pain, farine, moutarde, vinaigre, terrine, foie gras, saucisson, jambon, rillettes, tapenade, soupe, fruits secs, amandes, noisettes
      | 食品, グルメ, せんべい, 煎餅, 味噌, 醤油, 海苔, 漬物, うどん, そば, 和牛, ソーセージ, カレー, プロテイン, ドライフルーツ, グラノーラ
      | продукты, еда, деликатесы, хлеб, мука, колбаса, икра, паштет, сухофрукты, гранола, протеин, батончик, чипсы
      | Lebensmittel, Feinkost, Brot, Mehl, Backmischung, Senf, Essig, Wurst, Schinken, Müsli, Aufstrich, Riegel, Mandeln
      | alimentación, comida, pan, harina, vinagre, jamón, chorizo, embutido, conservas, aceitunas, paté, almendras`,
  },
  {
    id: "drinks",
    form: "food",
    names: "drinks, beverages | boissons | 飲み物, 飲料 | напитки | Getränke | bebidas",
    theme: 0.45,
    safe: [
      "tea, tea bags, herbal tea, matcha, chai | thé vert, thé noir, thés, tisane, infusion | お茶, 紅茶, 緑茶, 抹茶, ハーブティー, 茶葉 | чай | Tee | té, infusión",
      "coffee, coffee beans, coffee pods | café | コーヒー, 珈琲 | кофе | Kaffee, Kaffeebohnen | café",
      "hot chocolate, drinking chocolate | chocolat chaud | ココア | горячий шоколад | Trinkschokolade | chocolate caliente",
    ],
    things: [
      "wine | vin | ワイン | вино | Wein, Rotwein | vino",
      "beer, ale, lager | bière | ビール | пиво | Bier | cerveza",
      "whisky, whiskey, single malt | whisky | ウイスキー, ウィスキー | виски | Whisky | whisky",
      "juice | jus | ジュース | сок | Saft | zumo, jugo",
    ],
    others: `drink, beverage, cordial, lemonade, soda, kombucha, tonic, cider, gin, rum, vodka, tequila, liqueur, prosecco, champagne, brandy, mocktail, k cups
      | boisson, limonade, cidre, gin, rhum, liqueur, champagne | 飲料, ドリンク, 日本酒, 焼酎, 梅酒 | напиток, лимонад, водка, коньяк, ликёр, шампанское
      | Getränk, Limonade, Sekt, Likör, Gin, Schnaps | bebida, refresco, sidra, ginebra, licor, cava`,
  },
];
