import type { Goods } from "./types";

export const HOUSEHOLD_GOODS: Goods[] = [
  {
    id: "tableware",
    form: "keepsake",
    theme: 0.65,
    safe: [
      "mug, cup | mug, tasse | マグカップ, マグ, カップ | кружка, чашка | Tasse, Becher | taza",
      "water bottle, tumbler, thermos, travel mug | gourde, thermos | 水筒, タンブラー | бутылка для воды, термос, термокружка | Trinkflasche, Thermobecher | botella de agua, termo",
      "coasters | dessous de verre | コースター | подставка под кружку | Untersetzer | posavasos",
    ],
    things: [
      "glass, glasses, glassware | verre | グラス | бокал, стакан | Glas, Gläser | copa, vaso",
      "apron | tablier | エプロン | фартук | Schürze | delantal",
      "tea towel, dish towel | torchon | ふきん | кухонное полотенце | Geschirrtuch | paño de cocina",
    ],
  },
  {
    id: "candles",
    serves: "candles",
    form: "keepsake",
    theme: 0.35,
    safe: ["candle, tealight, tea light | bougie | キャンドル, ろうそく | свеча | Kerze, Teelicht | vela"],
    things: ["diffuser | diffuseur | ディフューザー | диффузор | Diffusor | difusor"],
  },
  {
    id: "ornaments",
    serves: "home_decor",
    form: "keepsake",
    names: `ornaments, decorations, decor, knick-knacks, trinkets, clutter | bibelots, décoration, déco | 置物, 飾り, 雑貨
      | безделушки, сувениры, декор | Deko, Dekoration, Staubfänger, Nippes | adornos, decoración`,
    theme: 0.6,
    safe: [
      "photo frame, picture frame | cadre photo | フォトフレーム, 写真立て | фоторамка | Bilderrahmen | marco de fotos, portarretratos",
      "vase | vase | 花瓶 | ваза | Vase | jarrón",
    ],
    things: [
      "poster, art print, wall art | affiche, poster | ポスター | постер, плакат | Poster, Kunstdruck | póster, lámina",
      "ornament, bauble | ornement | オーナメント | ёлочная игрушка | Baumschmuck | adorno",
      "figurine, statue, sculpture | statuette, sculpture | 置物 | статуэтка | Skulptur, Statue | estatuilla, escultura",
      "key ring, keyring, keychain, key chain | porte-clés | キーホルダー | брелок | Schlüsselanhänger | llavero",
      "magnet | aimant, magnet | マグネット | магнит | Magnet | imán",
    ],
    others:
      "sign, plaque, decor, decoration, snow globe, badge, enamel pin, hourglass, paperweight, globe, map, frame, portrait, canvas print, trophy, money box, piggy bank, suncatcher | décoration, tirelire | 貯金箱 | копилка, значок | Deko, Schild, Spardose | decoración, hucha",
  },
  {
    id: "comforts",
    serves: "home_decor",
    form: "keepsake",
    theme: 0.5,
    safe: ["blanket, throw blanket | plaid, couverture | ブランケット, 毛布 | плед | Kuscheldecke, Decke | manta"],
    things: [
      "cushion, pillow | coussin, oreiller | クッション, 枕 | подушка | Kissen | cojín, almohada",
      "lamp, night light, lantern | lampe, veilleuse | ランプ | лампа, светильник, ночник | Lampe, Nachtlicht | lámpara",
      "clock | horloge, réveil | 掛け時計, 置き時計 | настенные часы, будильник | Wanduhr, Wecker | reloj de pared, despertador",
    ],
  },
  {
    id: "books",
    serves: "reading",
    form: "keepsake",
    names: "books | livres | 本, 書籍 | книги | Bücher | libros",
    theme: 0.8,
    things: [
      "book, paperback, hardcover, handbook, guidebook, encyclopedia | livre | 本, 書籍, 絵本, 図鑑 | книга, энциклопедия | Buch, Bücher | libro",
      "cookbook, recipe book, cookery book, cook book | livre de cuisine, livre de recettes | 料理本, レシピ本 | кулинарная книга, книга рецептов | Kochbuch, Kochbücher | libro de cocina, libro de recetas, recetario",
      "novel | roman | 小説 | роман | Roman | novela",
    ],
  },
  {
    id: "stationery",
    serves: "stationery",
    form: "keepsake",
    names: "stationery | papeterie | 文房具 | канцелярия | Schreibwaren | papelería",
    theme: 0.6,
    safe: [
      "notebook, journal, diary, planner | carnet, agenda | ノート, 手帳 | блокнот, ежедневник | Notizbuch, Tagebuch | cuaderno, libreta, agenda",
      "pen | stylo | ボールペン, 万年筆 | ручка | Kugelschreiber, Füller | bolígrafo, pluma",
    ],
    things: [
      "calendar | calendrier | カレンダー | календарь | Kalender | calendario",
      "bookmark | marque-page | しおり | закладка | Lesezeichen | marcapáginas",
    ],
  },
  {
    id: "plants",
    serves: "houseplants",
    form: "gear",
    names: "plants | plantes | 植物 | растения | Pflanzen | plantas",
    theme: 0.4,
    safe: [
      "houseplant, potted plant, succulent | plante d'intérieur, plante verte | 観葉植物, 多肉植物 | комнатное растение, суккулент | Zimmerpflanze, Sukkulente | planta de interior, suculenta",
      "bouquet, fresh flowers, dried flowers | bouquet | 花束, ブーケ | букет | Blumenstrauß | ramo",
    ],
    things: ["plant | plante | 植物, 鉢植え | растение | Pflanze | planta"],
  },
  {
    id: "furnishings",
    form: "furnishing",
    names: "furniture | meubles | 家具 | мебель | Möbel | muebles",
    theme: 0.2,
    things: [
      "table, desk | table, bureau | テーブル, デスク | стол, столик | Tisch | mesa, escritorio",
      "chair, armchair, stool, bench | chaise, fauteuil, tabouret | 椅子, チェア | стул, кресло | Stuhl, Sessel, Hocker | silla, sillón, taburete",
      "bed, crib, mattress | lit, matelas | ベッド | кровать, матрас | Bett, Matratze | cama, colchón",
      "bedding, duvet, quilt, comforter, sheet set, bed sheets, pillowcase | linge de lit, couette, drap | 寝具, 布団, シーツ | постельное бельё, одеяло | Bettwäsche | ropa de cama, edredón, sábanas",
      "curtain, valance, drapes | rideau | カーテン | штора | Vorhang, Gardine | cortina",
      "rug, carpet, doormat | moquette, paillasson | ラグ, カーペット | ковёр | Teppich, Fußmatte | alfombra, felpudo",
      "shelf, bookcase, bookshelf | étagère, bibliothèque | 棚 | полка, стеллаж | Regal | estante, estantería",
    ],
    others: `furniture, sofa, couch, dresser, drawers, cabinet, wardrobe, nightstand, headboard, ottoman, wallpaper, decal, wall sticker, mural, sham,
      bed skirt, tablecloth, table runner, placemat, slipcover, laundry hamper, laundry basket, knob, faucet, tile, fence, blinds, mirror
      | meuble, canapé, commode, armoire, papier peint, nappe, miroir | 家具, ソファ, 壁紙 | мебель, диван, комод, шкаф, обои, скатерть, зеркало
      | Möbel, Sofa, Kommode, Schrank, Tapete, Tischdecke, Spiegel | mueble, sofá, cómoda, armario, mantel, espejo`,
  },
  {
    id: "utensils",
    form: "gear",
    theme: 0.6,
    things: [
      "knife, knife set | couteau | ナイフ, 包丁 | нож | Messer | cuchillo",
      "bowl | bol, saladier | ボウル | миска | Schüssel, Schale | cuenco, bol",
      "plate, platter, tray | assiette, plateau | 皿, プレート, トレー | тарелка, поднос | Teller, Tablett | plato, bandeja",
      "teapot, kettle | théière, bouilloire | ティーポット, 急須, ケトル | чайник | Teekanne, Wasserkocher | tetera, hervidor",
      "towel | serviette | タオル | полотенце | Handtuch | toalla",
      "mat | tapis | マット | коврик | Matte | esterilla",
    ],
    others: `cutter, mould, mold, grinder, mill, maker, machine, press, pan, skillet, spoon, fork, spatula, whisk, tongs, board, opener, corkscrew, decanter,
      carafe, infuser, strainer, filter, frother, scale, thermometer, timer, dispenser, shaker, slicer, grater, scoop, tool, brush, canister, warmer, nutcracker, cookie sheet, cookie jar, cake tin, dish, oven, stove, grill, pot, saucepan, cookware, utensil, blender, toaster, jug, pitcher, saucer, flutes, aerator, fryer, fondue set, pizza stone, gadget, whisky stones, whiskey stones, stopper, cooler, chiller,
      dripper, cafetiere, tamper, percolator, teacup, pourer, wine preserver, beer stein, tankard, hip flask, jigger, muddler, utensil set, cookware set, mortar and pestle, mandoline, wok, stockpot,
      santoku, shears, food processor, cooker, sous vide, chopper, colander, griddle, rolling pin, piping tips, stand mixer, hand mixer, bakeware, baking sheet, sifter, ramekin, banneton, proofing basket,
      bread lame, scraper, bread box, baking stone, tool set, grill basket, smoker box, meat claws, pellet smoker, cheese dome, brie baker, pizza peel, chopsticks, steamer, bento box, juicer, spiralizer,
      salad spinner, dehydrator, vacuum sealer
      | casse-noisette, casse-noix, moule, moulin, machine, emporte-pièce, poêle, cuillère, planche, tire-bouchon, carafe, infuseur, outil, brosse, mousseur, service à thé, aérateur, chope, décapsuleur,
      pierres à whisky, shaker, cocotte, ustensiles, rouleau à pâtisserie, poche à douille, banneton, thermomètre, appareil à raclette, pierre à pizza, four à pizza, baguettes japonaises, wok, panier vapeur,
      blender, extracteur, déshydrateur, bassine
      | 型, ミル, メーカー, フライパン, スプーン, ボード, ドリッパー, ブラシ, フレンチプレス, デキャンタ, オープナー, ジョッキ, シェイカー, まな板, 調理器具, めん棒, ミキサー, ホームベーカリー, 燻製器, トング, マシン, ピザストーン, カッター, 中華鍋, 弁当箱, ブレンダー, ジューサー
      | форма, мельница, машина, сковорода, ложка, доска, штопор, инструмент, щётка, френч-пресс, турка, капучинатор, заварочный чайник, чайный сервиз, декантер, аэратор, открывалка, графин, шейкер, разделочная доска,
      кастрюля, скалка, формочки, миксер, хлебопечка, шампуры, термометр, лапшерезка, вок, пароварка, блендер, соковыжималка, йогуртница, вакууматор
      | Nussknacker, Form, Ofen, Topf, Mühle, Maschine, Ausstecher, Pfanne, Löffel, Brett, Öffner, Karaffe, Sieb, Werkzeug, Bürste, Kanne, French Press, Kocher, Aufschäumer, Dekanter, Korkenzieher, Kühler, Krug, Whiskysteine,
      Shaker, Bräter, Mörser, Nudelholz, Gärkorb, Besteck, Thermometer, Zange, Pizzastein, Essstäbchen, Wok, Bambusdämpfer, Mixer, Entsafter, Spiralschneider, Dörrautomat
      | molde, molinillo, máquina, cortador, sartén, cuchara, tabla, sacacorchos, herramienta, cepillo, espumador, prensa francesa, infusor, decantador, aireador, abrebotellas,
      coctelera, mortero, utensilios, rodillo, manga pastelera, banneton, panificadora, termómetro, piedra para pizza, wok, vaporera, batidora, licuadora, deshidratador`,
  },
];
