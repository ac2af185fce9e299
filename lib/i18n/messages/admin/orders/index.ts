import { defineMessages } from "@/lib/i18n/translator";
import { de } from "./de";
import { en } from "./en";
import { es } from "./es";
import { fr } from "./fr";
import { ja } from "./ja";
import { ru } from "./ru";

/** Orders as the merchant sees them. Statuses, history, actors and refusals have their codes as keys. */
export const orderDeskMessages = defineMessages({ en, fr, ja, ru, de, es });
