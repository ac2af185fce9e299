import { defineMessages } from "@/lib/i18n/translator";
import { de } from "./de";
import { en } from "./en";
import { es } from "./es";
import { fr } from "./fr";
import { ja } from "./ja";
import { ru } from "./ru";

/** The importer's problems and refusals by their codes, in words that point to the console's own controls. */
export const importProblemMessages = defineMessages({ en, fr, ja, ru, de, es });
