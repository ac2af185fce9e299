import type { Translation } from "@/lib/i18n/translator";
import type { en } from "./en";

export const ja: Translation<typeof en> = {
  testMark: "テスト",
  viewOrder: "注文を確認する",
  placed: "ご注文を承りました",
  notYou: "お心当たりがない場合は、このメールを無視してください。注文は自動的に失効します。",
  paid: "ご注文ありがとうございます",
  fulfilled: "ギフトのお届けを手配しました",
  cancelled: "ご注文はキャンセルされました",
  expired: "ご注文の期限が切れました",
  refunded: "返金のお知らせ",
  addressesIn: "お届け先が入力されました",
  giftSubject: "ギフトのお知らせ",
  giftReady: "デジタルギフトのご用意ができました",
  yourGift: "ギフト",
  code: "コードまたはリンク",
  enterAddress: "住所を入力する",
  deliverTo: "お届け先",
  buyer: "購入者",
  openConsole: "管理画面を開く",
  merchantPlaced: "新しい注文（お支払い待ち）",
  merchantPlacedNote:
    "購入者にお支払い方法を案内しました。入金後に支払い済みにしてください。在庫は {time} まで確保されます。",
  merchantMustWrite: "購入者にお支払い方法を連絡し、入金後に支払い済みにしてください。在庫は {time} まで確保されます。",
  merchantPaid: "注文の支払いが完了しました",
  merchantPaidNote: "ギフトを発送し、追跡番号またはギフトコードを添えて発送済みにしてください。",
  merchantAwaitAddress: "住所はお相手が入力します。入力されるとメールでお知らせします。",
  merchantAddress: "住所が入力されました",
  merchantEnded: "注文は未払いのまま終了しました",
  merchantEndedNote: "在庫は販売に戻りました。後から入金があった場合は、支払い済みにできます。",
  merchantRefundDue: "返金が必要です",
  merchantRefundDueNote: "お届けしない注文の代金をお預かりしています。購入者に返金してください。",
  merchantRefundFailedNote: "Stripe での返金に失敗し、購入者に代金が戻っていません。別の方法で返金してください。",
  merchantWrongAmount: "支払い内容が注文と一致しません",
  merchantWrongAmountNote:
    "Stripe の金額、通貨またはモードが注文と異なります。Stripe で確認し、支払い済みにするか返金してください。",
  merchantMailFailed: "メールを配信できませんでした",
  merchantMailFailedNote:
    "この注文に関するメールが購入者またはお相手に届きませんでした。管理画面で理由を確認し、再送できます。",
};
