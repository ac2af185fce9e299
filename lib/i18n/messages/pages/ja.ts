import type { Translation } from "@/lib/i18n/translator";
import type { en } from "./en";

export const ja: Translation<typeof en> = {
  giftFinder: "ギフト探し",
  loading: "読み込み中…",
  notLoaded: "読み込めませんでした。接続を確認してください。",
  tryAgain: "もう一度試す",
  shortlist: "ギフトの候補リスト",
  sharedWithYou: "閲覧用に共有されたリストです。価格は本日のものです。",
  emptyShortlist: "このリストにはまだ何もありません。",
  forWhom: "{name}へ",
  total: "合計（送料別）",
  soldOut: "売り切れ",
  noLongerSold: "販売終了",
  seeInShop: "ショップで見る",
  findGift: "ギフトを探す",
  notFound: "ページが見つかりません",
  notFoundAdvice:
    "リンクが途中で切れているか、期限が過ぎた可能性があります。リンクを確認するか、新しいリンクをもらってください。",
  failed: "問題が発生しました",
  failedAdvice: "こちら側の不具合です。しばらくしてからもう一度お試しください。",
  reference: "参照番号 {reference}",
};
