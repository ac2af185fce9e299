import { defineMessages } from "@/lib/i18n/translator";
import { de } from "./de";
import { en } from "./en";
import { es } from "./es";
import { fr } from "./fr";
import { ja } from "./ja";
import { ru } from "./ru";

/** The small pages: the finder's frame, a shared shortlist, and those that end in an error. */
export const pageMessages = defineMessages({ en, fr, ja, ru, de, es });
