import type { Translation } from "@/lib/i18n/translator";
import type { en } from "./en";

export const ru: Translation<typeof en> = {
  interests: "Чем этот человек увлекается?",
  age: "Сколько лет получателю?",
  budget: "Сколько вы готовы потратить?",
};
