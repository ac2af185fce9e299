import type { Translation } from "@/lib/i18n/translator";
import type { en } from "./en";

export const fr: Translation<typeof en> = {
  welcome: "Bienvenue dans votre assistant cadeaux",
  demoLead: "Il affiche pour l’instant des produits de démonstration. Quatre étapes en font votre boutique.",
  openPreview: "Voir comme un client",
  checklist: "Mise en place de la boutique",
  done: "Terminé",
  setUp: "Configurer",
  change: "Modifier",
  catalogStep: "Ajoutez vos produits",
  catalogText: "Vous voyez ce qui changerait avant de confirmer.",
  catalogDone: "Dernier import : {time}",
  detailsStep: "Présentez votre boutique",
  detailsText: "Son nom, son icône et l’adresse e-mail où vos clients vous écrivent.",
  checkoutStep: "Choisissez le mode de paiement",
  checkoutText: "Actuellement : {mode}",
  connectStep: "Proposez-le à vos clients",
  connectText: "Dans ChatGPT, sur votre site, ou les deux.",
  connector: "URL du connecteur",
  connectorHint:
    "Dans les réglages de ChatGPT, activez le mode développeur, ajoutez une application avec cette adresse, sans authentification.",
  snippet: "Code pour votre site",
  snippetHint:
    "Collez-le dans une page de {site}, là où l’assistant doit apparaître. Il ne fonctionne sur aucun autre site.",
  snippetNeedsUrl: "Il ne fonctionne que sur votre site : indiquez d’abord son adresse à l’étape 2.",
  notPublic:
    "ChatGPT et vos clients ont besoin d’une adresse publique en https://, que ce serveur n’a pas encore. Demandez à la personne qui le gère de définir PUBLIC_URL.",
  copy: "Copier",
  copied: "Copié",
  toFulfil: "Commandes à expédier",
  awaitingPayment: "En attente de paiement",
  requestsThisWeek: "Demandes sur 7 jours",
  unmetThisWeek: "Intérêts sans offre sur 7 jours",
  flaggedOrders:
    "{count, plural, one {# commande demande} other {# commandes demandent}} un remboursement ou une vérification du paiement.",
  failedMail: "{count, plural, one {# e-mail n’a pas pu être envoyé} other {# e-mails n’ont pas pu être envoyés}}.",
  failedRefresh: "La dernière actualisation du catalogue a échoué : les prix et les stocks sont peut-être dépassés.",
};
