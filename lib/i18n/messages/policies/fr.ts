import type { Translation } from "@/lib/i18n/translator";
import type { en } from "./en";

export const fr: Translation<typeof en> = {
  language: "Français",
  privacy: "Confidentialité",
  terms: "Conditions d’utilisation",
  support: "Aide",
  contact: "Contacter la boutique",
  noContact: "La boutique n’a pas encore indiqué d’adresse.",

  privacyIntro:
    "La boutique qui exploite {name} est responsable des données décrites ici. Aucun compte n’est nécessaire, et rien n’est vendu ni utilisé à des fins publicitaires.",
  dataHeading: "Ce que nous utilisons, et pourquoi",
  dataSearch:
    "Pour trouver des cadeaux, nous utilisons ce que vous ou votre assistant envoyez sur la personne : centres d’intérêt, âge, lien avec vous, occasion, budget et choses à éviter. La demande elle-même n’est pas conservée, et l’assistant ne nous transmet pas le reste de votre conversation.",
  dataCounts:
    "Pour améliorer l’offre, nous conservons des totaux quotidiens de recherches par centre d’intérêt, occasion et tranche de prix. Un centre d’intérêt sans réponse peut être conservé en trois de vos mots au plus. Ces totaux n’indiquent pas qui a fait la demande.",
  dataShortlist:
    "Une sélection contient les cadeaux enregistrés, les destinataires indiqués et votre langue. Toute personne qui a son lien peut la lire.",
  dataOrder:
    "Pour exécuter une commande, nous conservons les cadeaux, votre nom et votre adresse e-mail, les éventuelles coordonnées d’entreprise, le nom et l’adresse postale ou e-mail du destinataire, votre message et la date de livraison. Nous ne voyons jamais vos données de carte.",
  dataHandOff:
    "Pour préparer une commande, nous conservons les cadeaux ainsi que le message, la date de livraison ou l’adresse e-mail du destinataire que vous indiquez. Vous saisissez votre adresse et payez sur le site de la boutique, selon sa propre politique de confidentialité.",
  dataTechnical:
    "Pour limiter les abus, nous comptons les requêtes par adresse réseau et par identifiant anonyme fourni par le service de chat. Ces compteurs disparaissent dans l’heure. Notre journal ne contient ni l’un ni l’autre, ni rien de ce que vous avez saisi.",
  dataBrowser:
    "Nous ne déposons aucun cookie chez les acheteurs. Sur le web, votre navigateur garde la conversation jusqu’à la fermeture de l’onglet, et la clé de votre sélection jusqu’à l’effacement des données du site.",
  recipientsHeading: "Qui les reçoit",
  recipientsAlways:
    "La boutique, son hébergeur et le transporteur de votre commande. Votre service de chat voit nos réponses, selon sa propre politique. Les serveurs des photos de produits voient votre adresse réseau au chargement d’une photo.",
  recipientsMail: "Le fournisseur de messagerie de la boutique achemine les e-mails liés à une commande.",
  recipientsStripe:
    "Stripe encaisse le paiement et reçoit votre adresse e-mail ainsi que les articles et le total de la commande.",
  recipientsModel:
    "Ce que vous saisissez dans le chat de la page d’accueil de ce site, et les cadeaux trouvés, sont transmis au fournisseur du modèle de langage qui répond. Nous ne les conservons pas.",
  retentionHeading: "Durée de conservation",
  retentionShopping:
    "Les totaux quotidiens sont conservés {counts, plural, one {# jour} other {# jours}}. Une sélection est supprimée {session, plural, one {# jour} other {# jours}} après sa dernière utilisation.",
  retentionOrders:
    "Une commande jamais confirmée est supprimée {unused, plural, one {# jour} other {# jours}} après son expiration. Les données personnelles d’une commande non payée ici sont effacées {unpaid, plural, one {# jour} other {# jours}} après sa fin. La trace des e-mails envoyés est conservée {mail, plural, one {# jour} other {# jours}}, et un formulaire à corriger environ {draft} minutes.",
  retentionRecords:
    "Les commandes payées restent dans les archives de la boutique jusqu’à ce qu’elle les efface. Ses sauvegardes peuvent conserver des données au-delà de ces durées.",
  controlsHeading: "Vos choix",
  controls:
    "Vous pouvez à tout moment retirer des cadeaux de votre sélection et déconnecter l’application dans votre service de chat. Pour consulter, corriger ou effacer les données d’une commande, comme acheteur ou destinataire, écrivez à la boutique. L’effacement ne laisse que ce qu’exige sa comptabilité : articles, montants, pays et dates.",

  termsIntro:
    "{name} suggère gratuitement des cadeaux du catalogue d’une boutique. Cette boutique est le vendeur de tout ce que vous commandez.",
  suggestionsHeading: "Suggestions",
  suggestions:
    "Les suggestions sont établies automatiquement à partir des informations de la boutique et peuvent être erronées. En cas d’allergie ou pour un enfant, vérifiez l’étiquette du produit avant de l’offrir.",
  pricesHeading: "Prix",
  prices:
    "Les prix sont en {currency}, hors livraison.{tax, select, true { Ils incluent les taxes.} false { Ils n’incluent pas les taxes.} other {}} Les montants en d’autres devises et les dates de livraison sont des estimations. Seul le total affiché au paiement fait foi.",
  ordersHeading: "Commandes et paiement",
  ordersInChat: "Rien de ce que vous dites dans une conversation ne vous est facturé ni ne réserve un cadeau.",
  ordersCheckout:
    "{checkout, select, test {Les commandes sont ici des tests : rien n’est débité ni livré.} shop {Vous commandez et payez sur le site de la boutique, selon ses conditions de vente.} invoice {Vous confirmez sur la page de commande et payez sur facture. Une commande non payée à temps expire.} other {Vous confirmez sur la page de commande et payez via Stripe. Une commande non payée à temps expire.}}",
  returnsHeading: "Retours",
  noReturnsPolicy: "Adressez-vous à la boutique pour retourner ou échanger un cadeau.",
  legalRights: "Rien ici ne limite les droits que la loi vous accorde en tant que consommateur.",
  useHeading: "Bon usage",
  use: "Vous devez avoir au moins 13 ans, et l’âge légal pour acheter ce que vous commandez. Ne donnez les coordonnées d’autrui que pour lui envoyer un cadeau. Gardez le lien de votre commande pour vous : quiconque le possède peut l’ouvrir. Un usage excessif ou automatisé peut être limité.",

  supportIntro: "Les réponses aux questions fréquentes. Pour le reste, écrivez à la boutique.",
  startHeading: "Comment commencer ?",
  start:
    "Dans ChatGPT, tapez @ et choisissez {name}. Dites pour qui est le cadeau, ses goûts et votre budget, par exemple « {example} ».",
  nothingFitsHeading: "Pourquoi si peu d’idées ?",
  nothingFits:
    "Seuls les cadeaux en stock qui répondent à toutes vos demandes sont affichés. Citez un autre centre d’intérêt, augmentez le budget ou excluez moins de choses.",
  noCardsHeading: "Les cartes ne s’affichent pas",
  noCards:
    "Redemandez dans une nouvelle conversation, ou demandez les idées sous forme de texte : chaque réponse est complète sans les cartes.",
  whereHeading: "Où en est ma commande ?",
  where:
    "{checkout, select, test {Les commandes sont ici des tests : rien ne sera livré.} shop {Vous avez commandé sur le site de la boutique : consultez sa confirmation ou écrivez-lui.} other {Ouvrez le lien de votre commande ou demandez dans la même conversation. Pour la modifier ou l’annuler, écrivez à la boutique avec son numéro.}}",
};
