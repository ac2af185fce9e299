import { type Lists, splitList } from "../interests";
import { NameMatcher } from "./name-matcher";

/** Words around a name that add nothing to it: "a big fan of playing chess" is just chess. */
const PADDING: Lists = {
  en: `a, an, the, of, and, or, to, for, with, in, on, at, s, all, any, anything, everything, big, huge, avid, keen,
    fan, fans, lover, lovers, enthusiast, buff, nut, addict, player, play, plays, playing, doing, going, watching,
    love, loves, likes, stuff, things, gear, gift, gifts, related, themed, hobby, hobbies, accessories, supplies,
    equipment, products, items, owner, owners, keeping`,
  fr: `le, la, les, l, un, une, de, du, des, d, à, au, aux, en, et, ou, pour, avec, fan, amateur, amatrice, passionné,
    passionnée, jouer, faire, regarder, aime, adore, cadeau, cadeaux`,
  ja: `好き, 大好き, 趣味, 鑑賞, 観戦, 関連, 関係, 全般, 遊び, 遊ぶ, 集め, 見る, 観る, ファン, グッズ, マニア,
    プレゼント, ギフト, 用品, 道具, 世話, 育てる`,
  ru: `и, или, в, во, на, с, со, для, по, о, про, за, играть, игра, кататься, катание, заниматься, смотреть, собирать,
    занятия, езда, любит, любитель, любительница, фанат, фанатка, подарок`,
  de: `der, die, das, den, dem, ein, eine, einen, und, oder, mit, für, von, im, in, am, zu, spielen, machen, fahren,
    schauen, gehen, fan, liebhaber, liebhaberin, mag, liebt, gern, gerne, geschenk`,
  es: `el, la, los, las, un, una, de, del, al, a, en, y, o, con, para, fan, amante, aficionado, aficionada, jugar,
    hacer, ver, tocar, montar, andar, salir, ir, regalo`,
};

/** Names that are also everyday words. In "home cooking" or "a colleague from the office" they name no interest. */
const VAGUE: Lists = {
  en: `home, office, business, style, stylish, trendy, design, health, learning, letters, shapes, numbers, counting,
    building, summer, snow, funny, cards, runs, skin, hair, band, musical, sleep, sleeping, comfort, games, food,
    eating, creative, handmade, handy, accessories, shopping, riding, flying, driving, walking, figures, countries,
    stories, records, stars, parties, treats, devices, collector, collecting, organization, organizing, organising,
    workshop, vehicles, nursery, maker, bridge, shooting, lifting, relaxing, kitchen, vintage, retro, eco, bowls,
    ties, suits, rings, kicks, shades, caps, spirits, alcohol, meat, leather, navy, trips, vacations, instruments,
    making things, acting, drama, pool, magic, sporty, rocks, racing, toys, kids, children, weather, deck, porch,
    stocks, cleaning, motivation, clouds`,
  fr: `maison, bureau, style, manger, marche, jeux, collection, confort, construction, organisation, pêcher, basse,
    recevoir, cuir, chiffres, expériences, dormir, lutte, véhicules, jouets, course, travaux, ménage`,
  ja: `健康, 自然, 学習, 計算, 数字, 環境, 服, 買い物, 食べ物, 雑貨, 運動, 修理, おしゃれ, 手作り, 香り, 酒, お酒,
    器, オフィス, パーティー, おもちゃ, 天気, カジュアル`,
  ru: `офис, стиль, здоровье, еда, игры, часы, сон, спать, вера, счёт, цифры, буквы, марки, ручки, очки, красота,
    поездки, камни, игрушки, зал, погода, музыкальный, прогулки`,
  de: `Büro, Essen, Spiele, Wohnen, Gesundheit, Lernen, Bauen, Zahlen, Ordnung, Sammeln, Urlaub, Leder, Schlafen,
    kreativ, Glaube, Schreiben, Zug, Platten, Fliegen, Steine, Fahrzeuge, Spielzeug, Wetter, Haushalt, Schrauben`,
  es: `hogar, oficina, estilo, salud, comida, comer, juegos, aprender, construir, números, pelo, cuero, dormir,
    sueño, fiestas, fe, motor, cuentas, parque, cartas, vehículos, juguetes, clima`,
};

function wordList(lists: Lists): NameMatcher<true> {
  return new NameMatcher((language) => splitList(lists[language]).map((word) => [word, true]));
}

export const padding = wordList(PADDING);
export const vagueNames = wordList(VAGUE);
