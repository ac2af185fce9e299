import { defineMessages } from "@/lib/i18n/translator";
import { de } from "./de";
import { en } from "./en";
import { es } from "./es";
import { fr } from "./fr";
import { ja } from "./ja";
import { ru } from "./ru";

/** The privacy, terms and support pages. */
export const policyMessages = defineMessages({ en, fr, ja, ru, de, es });
