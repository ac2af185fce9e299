import { defineMessages } from "@/lib/i18n/translator";
import { de } from "./de";
import { en } from "./en";
import { es } from "./es";
import { fr } from "./fr";
import { ja } from "./ja";
import { ru } from "./ru";

/** How the app describes itself to people. The directory allows a subtitle 30 characters and a starter 128. */
export const manifestMessages = defineMessages({ en, fr, ja, ru, de, es });
