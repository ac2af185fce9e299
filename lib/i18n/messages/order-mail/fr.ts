import type { Translation } from "@/lib/i18n/translator";
import type { en } from "./en";

export const fr: Translation<typeof en> = {
  testMark: "TEST",
  viewOrder: "Voir votre commande",
  placed: "Nous avons bien reçu votre commande",
  notYou: "Si vous n’avez rien commandé, ignorez ce message. La commande expirera d’elle-même.",
  paid: "Merci pour votre commande",
  fulfilled: "Votre cadeau est en route",
  cancelled: "Votre commande a été annulée",
  expired: "Votre commande a expiré",
  refunded: "Votre remboursement",
  addressesIn: "La boutique sait où envoyer votre cadeau",
  giftSubject: "Un cadeau pour vous",
  giftReady: "Votre cadeau numérique est prêt",
  yourGift: "Votre cadeau",
  code: "Code ou lien",
  enterAddress: "Saisir votre adresse",
  deliverTo: "Livrer à",
  buyer: "Acheteur",
  openConsole: "Ouvrir la console",
  merchantPlaced: "Nouvelle commande, en attente de paiement",
  merchantPlacedNote:
    "L’acheteur a vos instructions de paiement. Marquez la commande comme payée à réception. Le stock est réservé jusqu’au {time}.",
  merchantMustWrite:
    "Écrivez à l’acheteur au sujet du paiement, puis marquez la commande comme payée à réception. Le stock est réservé jusqu’au {time}.",
  merchantPaid: "Commande payée",
  merchantPaidNote: "Envoyez les cadeaux, puis traitez la commande avec son numéro de suivi ou son code cadeau.",
  merchantAwaitAddress: "Le destinataire saisira l’adresse. Vous recevrez alors un e-mail.",
  merchantAddress: "Adresse saisie",
  merchantEnded: "Commande terminée sans paiement",
  merchantEndedNote:
    "Son stock est remis en vente. Si l’argent arrive malgré tout, vous pouvez la marquer comme payée.",
  merchantRefundDue: "Remboursement à faire",
  merchantRefundDueNote:
    "Vous détenez l’argent de l’acheteur pour une commande qui ne sera pas livrée. Merci de le rembourser.",
  merchantRefundFailedNote:
    "Un remboursement a échoué chez Stripe : l’acheteur n’a pas reçu l’argent. Merci de le rembourser autrement.",
  merchantWrongAmount: "Un paiement ne correspond pas à sa commande",
  merchantWrongAmountNote:
    "Stripe indique un montant, une devise ou un mode différent de celui de la commande. Vérifiez chez Stripe, puis marquez-la comme payée ou remboursez-la.",
  merchantMailFailed: "Un e-mail n’a pas pu être remis",
  merchantMailFailedNote:
    "Un e-mail concernant cette commande n’a pas atteint l’acheteur ou le destinataire. La console en donne la raison et permet de le renvoyer.",
};
