import type { Phrases } from "../translation";

export const chat: Phrases<"chat"> = {
  cheaper: "安い, 安く, 安め, 高すぎ",
  similar: "似た, 似て, 類似",
  compare: "比較, 比べ, 違い",
  more: "もっと, ほか, 他の, 別の",
  order: "注文, 購入, 買い, 買う",
  save: "保存, 追加",
  remove: "削除, 外して",
  detail: "詳しく, 詳細, 見せて",
  shortlist: "リスト",
  status: "注文状況, 注文の状況",
  restart: "最初から, 別の人",
  anyBudget: "上限なし, 予算なし, 予算はない, いくらでも",
  unsure: "いいえ, わからない, 分からない, わかりません",
  greeting: "こんにちは",
  thanks: "ありがとう",
  refusal: "いらない, ないで, 以外",
  that: "それ, これ, あれ",
  gift: "プレゼント, ギフト, 贈り物",
  also: "も好き, それと",
  instead: "代わりに, やっぱり",
  number: "ナンバー",
  last: "最後",
  two: "2つ, 二つ",
  three: "3つ, 三つ",
  first: "最初の, 1番目, 一番目, 1つ目",
  second: "2番目, 二番目, 2つ目",
  third: "3番目, 三番目, 3つ目",
  fourth: "4番目, 四番目, 4つ目",
  fifth: "5番目, 五番目, 5つ目",
  sixth: "6番目, 六番目, 6つ目",
  seventh: "7番目, 七番目, 7つ目",
  dearer: "もっと高い, 高め, 高級",
  turn: "次は, 今度は",
  owned: "持って",
  forWhom: "用に, のために",
  later: "あとで, 後で",
};

export const listing: Phrases<"listing"> = {
  fireworks: "花火セット",
  picture: "ポスター",
  credit: "定期便, サブスク, ギフトカード, ギフト券",
  holder: "カードケース",
};

export const product: Phrases<"product"> = {
  madeToOrderName: "名入れ, 名前入り, 刻印, イニシャル, オーダーメイド",
  madeToOrderText: "名入れ, 刻印可, 刻印でき",
  money: "円",
};

export const insights: Phrases<"insights"> = {
  aboutSomeone: "私, 僕, 俺, 彼, さん, ちゃん, くん, 様, です, ます",
};

export const measures: Phrases<"measures"> = { materials: "ガラス, シルバー925, 金メッキ" };
