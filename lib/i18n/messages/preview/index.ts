import { defineMessages } from "@/lib/i18n/translator";
import { de } from "./de";
import { en } from "./en";
import { es } from "./es";
import { fr } from "./fr";
import { ja } from "./ja";
import { ru } from "./ru";

/** The preview page: its conversation and its developer panel. */
export const previewMessages = defineMessages({ en, fr, ja, ru, de, es });

export type PreviewTranslate = ReturnType<typeof previewMessages>;
