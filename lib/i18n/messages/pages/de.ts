import type { Translation } from "@/lib/i18n/translator";
import type { en } from "./en";

export const de: Translation<typeof en> = {
  giftFinder: "Geschenkfinder",
  loading: "Wird geladen …",
  notLoaded: "Das Laden ist fehlgeschlagen. Bitte die Verbindung prüfen.",
  tryAgain: "Erneut versuchen",
  shortlist: "Geschenk-Merkliste",
  sharedWithYou: "Zum Ansehen geteilt, mit den heutigen Preisen.",
  emptyShortlist: "Auf dieser Liste steht noch nichts.",
  forWhom: "Für {name}",
  total: "Summe ohne Versand",
  soldOut: "Ausverkauft",
  noLongerSold: "Nicht mehr erhältlich",
  seeInShop: "Im Shop ansehen",
  findGift: "Geschenk finden",
  notFound: "Diese Seite gibt es nicht",
  notFoundAdvice: "Der Link ist vielleicht unvollständig oder abgelaufen. Bitte prüfen oder einen neuen anfordern.",
  failed: "Etwas ist schiefgelaufen",
  failedAdvice: "Der Fehler liegt bei uns. Bitte gleich noch einmal versuchen.",
  reference: "Referenz {reference}",
};
