import { expect, test } from "vitest";
import { summary } from "./summary";

const DESCRIPTIONS = [
  [
    "Брату 25 лет, любит футбол и настольные игры, не пьёт, до 3000 рублей",
    "who: 25 male brother; likes: football_fan, board_games; avoid: alcohol; budget: 3000 RUB",
  ],
  [
    "Подарок маме на день рождения, она увлекается садоводством, от 2000 до 5000 руб.",
    "who: female mother; likes: gardening; for: birthday; budget: 2000-5000 RUB",
  ],
  ["Ненавидит футбол, но обожает шахматы", "likes: chess; avoid: футбол"],
  ["У неё аллергия на орехи, уже есть коврик для йоги", "who: female; likes: yoga; avoid: nuts; has: коврик для йоги"],
  ["без свечей", "avoid: свечей"],
  [
    "Для шестилетней дочки, любит динозавров, не дороже 2 000 ₽",
    "who: 6 female daughter; likes: dinosaurs; budget: 2000 RUB",
  ],
  ["Футбол не любит, занимается рыбалкой", "likes: fishing; avoid: Футбол"],
  ["Коллеге на Новый год, бюджет 3-5 тысяч", "who: colleague; for: new_year; budget: 3000-5000 RUB"],
  ["Мужу на годовщину, вместе 10 лет, ему 35", "who: 35 male husband; for: anniversary"],
  ["Коврик для йоги у неё уже есть", "who: female; likes: yoga; has: Коврик для йоги"],
  [
    "Что подарить папе на 60 лет? Он любит рыбалку и баню, около 5000",
    "who: 60 male father; likes: fishing, bath; budget: 5000 RUB",
  ],
  [
    "Девушке 25, нравится рисовать и путешествовать, не любит сладкое",
    "who: 25 female; likes: drawing, travel; avoid: сладкое",
  ],
  ["только не алкоголь", "avoid: alcohol"],
  ["Сыну 8 лет, играет в майнкрафт и собирает лего", "who: 8 male son; likes: minecraft, building_blocks"],
  [
    "Подруга обожает кошек, кофе и детективы. До 2 тыс.",
    "who: female friend; likes: cats, coffee, mysteries; budget: 2000 RUB",
  ],
  ["У него есть собака", "who: male; likes: dogs"],
  ["жене на 8 марта, цветы не нужны", "who: female wife; avoid: цветы; for: womens_day"],
  ["бабушке 70 лет, вяжет", "who: 70 female grandmother; likes: knitting"],
  [
    "Мой муж увлекается охотой и машинами, алкоголь не пьёт, бюджет 10 000",
    "who: male husband; likes: hunting, cars; avoid: alcohol; budget: 10000 RUB",
  ],
  ["Ей не нравятся духи и украшения", "who: female; avoid: fragrance, украшения"],
  ["Не ест мясо и сладкое", "avoid: meat, сладкое"],
  ["Ребёнку 3 года, девочка, любит рисовать", "who: 3 female child; likes: drawing"],
  ["У него уже есть наушники и умные часы", "who: male; has: наушники, умные часы"],
  ["Начальнику на юбилей 50 лет, не больше 5000р", "who: 50 boss; for: birthday; budget: 5000 RUB"],
  ["Не пьёт кофе", "avoid: кофе"],
  ["Она не фанатка спорта, зато много читает", "who: female; likes: reading; avoid: спорта"],
];

test.each(DESCRIPTIONS)("understands: %s", (description, understood) => {
  expect(summary(description, "ru")).toBe(understood);
  expect(summary(description, "en"), "under another locale").toBe(understood);
});

test.each(["дешевле"])("reads nothing into: %s", (chat) => {
  expect(summary(chat, "ru")).toBe("");
});
