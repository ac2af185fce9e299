import { defineMessages } from "@/lib/i18n/translator";
import { de } from "./de";
import { en } from "./en";
import { es } from "./es";
import { fr } from "./fr";
import { ja } from "./ja";
import { ru } from "./ru";

/** The console's settings. A setting's label has the setting's own key. */
export const settingsMessages = defineMessages({ en, fr, ja, ru, de, es });
