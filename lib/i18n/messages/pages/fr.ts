import type { Translation } from "@/lib/i18n/translator";
import type { en } from "./en";

export const fr: Translation<typeof en> = {
  giftFinder: "Idées cadeaux",
  loading: "Chargement…",
  notLoaded: "Chargement impossible. Vérifiez votre connexion.",
  tryAgain: "Réessayer",
  shortlist: "Sélection de cadeaux",
  sharedWithYou: "Partagée avec vous en lecture seule, aux prix du jour.",
  emptyShortlist: "Cette sélection est encore vide.",
  forWhom: "Pour {name}",
  total: "Total hors livraison",
  soldOut: "Épuisé",
  noLongerSold: "N’est plus vendu",
  seeInShop: "Voir en boutique",
  findGift: "Trouver un cadeau",
  notFound: "Cette page n’existe pas",
  notFoundAdvice: "Le lien est peut-être incomplet ou expiré. Vérifiez-le ou demandez-en un nouveau.",
  failed: "Un problème est survenu",
  failedAdvice: "Le problème vient de chez nous. Réessayez dans un instant.",
  reference: "Référence {reference}",
};
