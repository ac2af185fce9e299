import type { Goods } from "./types";

export const LEISURE_GOODS: Goods[] = [
  {
    id: "toys",
    serves: "toys",
    form: "toy",
    names: "toys | jouets | おもちゃ, 玩具 | игрушки | Spielzeug | juguetes",
    theme: 0.62,
    things: [
      "toy, playset, play set | jouet | おもちゃ, 玩具 | игрушка | Spielzeug, Spielset | juguete",
      "soft toy, plush, plushie, plush toy, stuffed animal, stuffed toy, teddy bear, cuddly toy | peluche, doudou | ぬいぐるみ | мягкая игрушка, плюшевый мишка | Kuscheltier, Plüschtier, Teddybär | peluche",
      "doll | poupée | 人形, ドール | кукла | Puppe | muñeca",
      "figure, action figure, minifigure | figurine | フィギュア | фигурка | Figur | figura",
      "costume, fancy dress, dress up | déguisement, costume | コスチューム, 仮装 | карнавальный костюм | Kostüm | disfraz, disfraces",
    ],
    others:
      "dollhouse, play kitchen, puppet, rattle, teether, miniature, building blocks, squishy | marionnette, hochet | ミニチュア, 積み木 | погремушка, конструктор | Rassel, Bausteine | marioneta, sonajero",
  },
  {
    id: "games",
    form: "keepsake",
    names: "games | jeux | ゲーム | игры | Spiele | juegos",
    theme: 0.6,
    safe: [
      "board game, card game | jeu de société, jeux de société, jeu de cartes | ボードゲーム, カードゲーム | настольная игра, карточная игра | Brettspiel, Kartenspiel | juego de mesa, juego de cartas",
      "puzzle, jigsaw | puzzle | パズル | пазл, головоломка | Puzzle | puzle, puzzle, rompecabezas",
    ],
    things: [
      "game | jeu, jeux | ゲーム | игра | Spiel | videojuego",
      "playing cards | cartes à jouer | トランプ | игральные карты | Spielkarten | baraja, naipes",
    ],
  },
  {
    id: "electronics",
    serves: "tech",
    form: "gear",
    names: `electronics, gadgets, screens, devices | électronique, gadgets, écrans | 電子機器, 家電, ガジェット | электроника, гаджеты
      | Elektronik, Gadgets, Bildschirme | electrónica, aparatos, pantallas`,
    theme: 0.35,
    safe: [
      "speaker | enceinte | スピーカー | колонка | Lautsprecher | altavoz",
      "power bank | batterie externe | モバイルバッテリー | пауэрбанк, внешний аккумулятор | Powerbank | batería externa",
    ],
    things: [
      "headphones, earbuds, earphones, headset | casque audio, écouteurs | ヘッドホン, イヤホン | наушники | Kopfhörer | auriculares",
      "camera | appareil photo, caméra | カメラ | фотоаппарат, камера | Kamera | cámara",
      "smartwatch, smart watch, fitness tracker | montre connectée | スマートウォッチ | умные часы, смарт-часы | Smartwatch | reloj inteligente",
      "e-reader, ereader, kindle | liseuse | 電子書籍リーダー | электронная книга | E-Reader | lector electrónico",
    ],
    others:
      "electronics, tablet, laptop, smartphone, projector, console, drone, television | tablette tactile, ordinateur, projecteur | タブレット, プロジェクター | планшет, ноутбук, проектор | Laptop, Beamer, Konsole | tableta, portátil, proyector",
  },
  {
    id: "vouchers",
    form: "gear",
    theme: 0.85,
    safe: [
      "gift card, voucher, gift certificate, e-gift card | carte cadeau, bon cadeau, chèque cadeau | ギフトカード, 商品券, ギフト券 | подарочная карта, подарочный сертификат | Gutschein, Geschenkkarte | tarjeta regalo, tarjeta de regalo, vale regalo",
    ],
    things: [
      "course, workshop, masterclass, lessons, class | cours, atelier | 講座, レッスン, 教室 | курс, мастер-класс | Kurs, Workshop | curso, taller",
    ],
    others:
      "tickets, membership, experience, day pass | billets, abonnement annuel | チケット, 体験 | билеты, абонемент | Tickets, Erlebnis | entradas, experiencia",
  },
  {
    id: "accessories",
    form: "accessory",
    theme: 0.72,
    things: [
      "bag, pouch | sac, pochette, trousse | バッグ, ポーチ | сумка | Tasche, Beutel | bolsa",
      "case, cover, sleeve | étui, housse, coque | ケース, カバー | чехол, футляр | Hülle, Etui | funda, estuche",
      "stand, holder, rack, mount | support | スタンド, ホルダー, ラック | подставка, держатель | Ständer, Halter, Halterung | soporte",
      "strap, sling | sangle | ストラップ | ремешок | Gurt | correa",
    ],
    others: `accessory, organizer, organiser, carrier, caddy, storage, hanger, hook, clip, cleaner, spray, cleaning kit, care kit, sharpener, protector, charger,
      dock, expansion, extension, add on, insert, tripod
      | accessoire, rangement, nettoyant, spray, chargeur, extension | 収納, クリーナー, スプレー, 充電器, 拡張 | аксессуар, органайзер, спрей, очиститель, дополнение
      | Zubehör, Reiniger, Spray, Ladegerät, Erweiterung | accesorio, organizador, limpiador, cargador, expansión`,
  },
  {
    id: "trifles",
    form: "accessory",
    theme: 0.3,
    things: [
      "stickers | autocollants, stickers | シール, ステッカー | наклейки | Aufkleber, Sticker | pegatinas",
      "greeting card, birthday card, christmas card, postcard | carte de vœux, carte postale | グリーティングカード, ポストカード | открытка | Grußkarte, Postkarte | tarjeta de felicitación, postal",
    ],
    others:
      "temporary tattoo, patch, label, lanyard, cable, adapter, phone case, eraser | câble, adaptateur, étiquette | ケーブル, アダプター | кабель, адаптер | Kabel, Adapter | cable, adaptador",
  },
  {
    id: "supplies",
    form: "supply",
    theme: 0,
    things: [],
    others: `gift wrap, giftwrap, wrapping paper, gift wrapping, gift bag, gift tag, tissue paper, shipping protection, shipping insurance, shipping fee, extended warranty, protection plan,
      package protection, order protection, gift wrap service, alkaline batteries, aa batteries, aaa batteries, coin cell, toothbrush heads, vacuum bags, filter cartridge, descaler,
      invitation, napkins, paper plates, dessert plates, lunch plates, paper cups, table cover, tablecover, centerpiece, confetti, streamer, banner, balloon, pinata, cake topper,
      cupcake topper, birthday candles, loot bag, favor bag, treat bag, screws, bolts, washers, gasket, bushing, bearings, o ring, servo, pinion, spur gear, axle, driveshaft,
      tires, tyres, wheel kit, bumper, bracket, connector, fuse, valve, spark plug, brake pads, inner tube, ink cartridge, toner, screen protector, trash bags, toilet paper, detergent
      | emballage cadeau, papier cadeau, sac cadeau, frais de port, frais de livraison, confettis, assiettes en carton, gobelets jetables, joint, chambre à air, cartouche d'encre
      | 包装紙, ラッピング, ギフト包装, 送料, 紙皿, 紙コップ, ネジ, 保護フィルム
      | подарочная упаковка, упаковочная бумага, подарочный пакет, конфетти, прокладка, подшипник, картридж
      | Geschenkpapier, Geschenkverpackung, Geschenktüte, Versandkosten, Konfetti, Pappteller, Luftballon, Dichtung, Schrauben, Druckerpatrone
      | papel de regalo, envoltorio, bolsa de regalo, gastos de envío, confeti, platos de papel, tornillos, cartucho de tinta`,
  },
];
