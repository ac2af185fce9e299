import { defineMessages } from "@/lib/i18n/translator";
import { de } from "./de";
import { en } from "./en";
import { es } from "./es";
import { fr } from "./fr";
import { ja } from "./ja";
import { ru } from "./ru";

/** The console's charts. A tool's label has the tool's own name as its key. */
export const insightMessages = defineMessages({ en, fr, ja, ru, de, es });
