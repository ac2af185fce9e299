import { defineMessages } from "@/lib/i18n/translator";
import { de } from "./de";
import { en } from "./en";
import { es } from "./es";
import { fr } from "./fr";
import { ja } from "./ja";
import { ru } from "./ru";

/** The console's frame, its sign-in, and words that all its screens use. */
export const shellMessages = defineMessages({ en, fr, ja, ru, de, es });
