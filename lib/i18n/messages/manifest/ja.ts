import type { Translation } from "@/lib/i18n/translator";
import type { en } from "./en";

export const ja: Translation<typeof en> = {
  subtitle: "60秒でギフト選び",
  description: "ひとつのショップのカタログから、予算内でその人に合うギフトを探し、確かな理由とともに提案します。",
  sells: "取扱商品：{sells}。",
  finding:
    "贈る相手、その人の好きなこと、予算を{name}に伝えてください。ショップのカタログから最大7点のギフトを選び、それぞれの理由をお伝えします。除外したもの、売り切れのもの、予算を超えるものは表示しません。",
  choosing:
    "詳細を見る、似たギフトを探す、4点まで比較する、候補リストを保存して家族と共有する、といったこともできます。",
  ordering:
    "{checkout, select, test {注文はテストです。請求も配送も行われません。} shop {決まったら、リンクからショップのサイトへ進んで注文します。} invoice {決まったら、ショップのページで注文を確定し、請求書で支払います。} other {決まったら、チャットの外で注文を確定して支払います。}}",
  demoBrother: "サッカーとボードゲームが好きな25歳の弟へのプレゼント、予算は{budget}まで",
  demoMother: "母はガーデニングが大好きです。{budget}以内で誕生日プレゼントを探して",
  demoColleague: "コーヒーが好きな同僚へのギフト、{budget}以内で",
  friendLikes: "{interest}が好きな友達への誕生日プレゼント、予算は{budget}まで",
  motherLikes: "母は{interest}が大好きです。{budget}以内でギフトを探して",
  colleagueLikes: "{interest}が好きな同僚へのギフト、{budget}以内で",
  forFriend: "友達への誕生日プレゼントを探して",
  forMother: "母へのギフトを提案して",
  forColleague: "同僚へのギフト、何がいいかわからない",
};
