import type { Translation } from "@/lib/i18n/translator";
import type { en } from "./en";

export const ja: Translation<typeof en> = {
  interests: "その方の趣味や好きなものは何ですか？",
  age: "その方はおいくつですか？",
  budget: "ご予算はどのくらいですか？",
};
