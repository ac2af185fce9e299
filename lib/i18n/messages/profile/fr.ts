import type { Translation } from "@/lib/i18n/translator";
import type { en } from "./en";

export const fr: Translation<typeof en> = {
  interests: "Qu’aime faire cette personne pendant son temps libre ?",
  age: "Quel âge a cette personne ?",
  budget: "Quel est votre budget ?",
};
