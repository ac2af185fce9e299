import type { Translation } from "@/lib/i18n/translator";
import type { en } from "./en";

export const de: Translation<typeof en> = {
  interests: "Was macht die Person gern in ihrer Freizeit?",
  age: "Wie alt ist die Person?",
  budget: "Wie viel möchten Sie ausgeben?",
};
