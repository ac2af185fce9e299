import type { Translation } from "@/lib/i18n/translator";
import type { en } from "./en";

export const es: Translation<typeof en> = {
  interests: "¿Qué le gusta hacer en su tiempo libre?",
  age: "¿Cuántos años tiene?",
  budget: "¿Cuánto quieres gastar?",
};
