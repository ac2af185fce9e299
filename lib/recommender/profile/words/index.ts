import type { Language } from "@/lib/contracts/language";
import { splitList } from "@/lib/taxonomy/interests";
import { de } from "./de";
import { en } from "./en";
import { es } from "./es";
import { fr } from "./fr";
import { ja } from "./ja";
import { ru } from "./ru";
import type { Words } from "./types";

export const WORDS: Record<Language, Words> = { en, fr, ja, ru, de, es };

function spellings(phrase: string): string[] {
  const choice = /\(([^()]*)\)/.exec(phrase);
  if (!choice) return [phrase];
  return (choice[1] ?? "").split("/").flatMap((option) => spellings(phrase.replace(choice[0], () => option)));
}

/** Every phrase of a word list, with its choices written out. */
export function phrasesOf(list: string): string[] {
  return splitList(list).flatMap(spellings);
}
