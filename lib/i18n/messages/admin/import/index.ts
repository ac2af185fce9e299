import { defineMessages } from "@/lib/i18n/translator";
import { de } from "./de";
import { en } from "./en";
import { es } from "./es";
import { fr } from "./fr";
import { ja } from "./ja";
import { ru } from "./ru";

/** Importing a catalog in the console. */
export const importMessages = defineMessages({ en, fr, ja, ru, de, es });
