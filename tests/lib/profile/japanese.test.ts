import { expect, test } from "vitest";
import { summary } from "./summary";

const DESCRIPTIONS = [
  [
    "25歳の弟へのプレゼント。サッカーとボードゲームが好きで、お酒は飲みません。予算は5000円",
    "who: 25 male brother; likes: football_fan, board_games; avoid: alcohol; budget: 5000 JPY",
  ],
  [
    "母の誕生日に、ガーデニングが趣味です。1万円以内",
    "who: female mother; likes: gardening; for: birthday; budget: 10000 JPY",
  ],
  ["サッカーは嫌いだけどチェスが好き", "likes: chess; avoid: サッカー"],
  ["ナッツアレルギーがあります。ヨガマットはもう持っています", "likes: yoga; avoid: nuts; has: ヨガマット"],
  ["キャンドル以外で", "avoid: キャンドル"],
  ["5歳の娘、恐竜が大好き。3000円〜5000円", "who: 5 female daughter; likes: dinosaurs; budget: 3000-5000 JPY"],
  ["60代の父、趣味は釣りとゴルフ、1万5千円くらい", "who: 65 male father; likes: fishing, golf; budget: 15000 JPY"],
  ["結婚10周年の妻に、予算2万", "who: female wife; for: anniversary; budget: 20000 JPY"],
  [
    "猫好きの彼女にクリスマスプレゼント、五千円まで",
    "who: female girlfriend; likes: cats; for: christmas; budget: 5000 JPY",
  ],
  ["コーヒーと紅茶が苦手な同僚", "who: colleague; avoid: コーヒー, 紅茶"],
  ["友達の息子、8ヶ月", "who: 0.66 male son"],
  ["鷹狩りにハマっている上司", "who: boss; likes: 鷹狩り"],
  ["30代の女性の同僚に、3000円程度でお菓子以外のもの", "who: 35 female colleague; avoid: お菓子; budget: 3000 JPY"],
  ["彼氏はキャンプと写真が趣味です", "who: male boyfriend; likes: camping, photography"],
  ["父はお酒を飲まないので、コーヒー関係がいいです", "who: male father; likes: coffee; avoid: alcohol"],
  ["小学生の甥っ子、電車とレゴが好き", "who: male child; likes: trains, building_blocks"],
  ["予算を3000円にして", "budget: 3000 JPY"],
  ["紅茶も好きです", "likes: tea"],
  ["甘いものは好きじゃない", "avoid: 甘いもの"],
  ["卵と小麦のアレルギー", "avoid: egg, gluten"],
  ["犬を飼っている祖母、80歳", "who: 80 female grandmother; likes: dogs"],
  ["5歳男の子", "who: 5 male boy"],
  ["1〜2万円", "budget: 10000-20000 JPY"],
  ["読書、映画、旅行が好きな姉", "who: female sister; likes: reading, movies, travel"],
  ["香水はいらない。マグカップはたくさん持ってる", "avoid: fragrance; has: マグカップ"],
  ["お酒好きの上司に退職祝い", "who: boss; likes: cocktails; for: retirement"],
  [
    "妻の誕生日プレゼントを探しています。35歳で、料理とヨガが好きです。アクセサリーはあまりつけません。予算は1万円から2万円です。",
    "who: 35 female wife; likes: cooking, yoga; avoid: アクセサリー; for: birthday; budget: 10000-20000 JPY",
  ],
  ["お酒は飲めないけど甘いものは大好き", "likes: sweets; avoid: alcohol"],
  ["ゴルフはしないが釣りはする", "likes: fishing; avoid: ゴルフ"],
  ["コーヒーメーカーはすでに持っているので、それ以外で", "likes: coffee; has: コーヒーメーカー"],
  ["3千円以下", "budget: 3000 JPY"],
  ["10歳の息子はサッカーをやっています", "who: 10 male son; likes: football_fan"],
  ["上司(50代男性)へのお礼、5,000円前後", "who: 55 male boss; for: thank_you; budget: 5000 JPY"],
  ["猫アレルギーです", "avoid: 猫"],
];

test.each(DESCRIPTIONS)("understands: %s", (description, understood) => {
  expect(summary(description, "ja")).toBe(understood);
  expect(summary(description, "en"), "under another locale").toBe(understood);
});

test.each(["もっと安いもの"])("reads nothing into: %s", (chat) => {
  expect(summary(chat, "ja")).toBe("");
});
