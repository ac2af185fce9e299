import { defineMessages } from "@/lib/i18n/translator";
import { de } from "./de";
import { en } from "./en";
import { es } from "./es";
import { fr } from "./fr";
import { ja } from "./ja";
import { ru } from "./ru";

/** The console's product list, why a product is recommended, and its corrections. */
export const catalogMessages = defineMessages({ en, fr, ja, ru, de, es });
