import { defineMessages } from "@/lib/i18n/translator";
import { de } from "./de";
import { en } from "./en";
import { es } from "./es";
import { fr } from "./fr";
import { ja } from "./ja";
import { ru } from "./ru";

/** The text of tool results, and the facts of a gift. */
export const resultMessages = defineMessages({ en, fr, ja, ru, de, es });
