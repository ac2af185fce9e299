import type { Translation } from "@/lib/i18n/translator";
import type { en } from "./en";

export const fr: Translation<typeof en> = {
  subtitle: "Un cadeau en 60 secondes",
  description:
    "Trouve des idées de cadeaux dans le catalogue d’une boutique, selon votre budget, avec une vraie raison pour chacune.",
  sells: "La boutique vend : {sells}.",
  finding:
    "Dites à {name} à qui est destiné le cadeau, ce que cette personne aime et combien vous voulez dépenser. Vous recevez jusqu’à sept cadeaux du catalogue de la boutique, chacun avec sa raison. Ce que vous excluez reste exclu, comme tout ce qui est épuisé ou hors budget.",
  choosing:
    "Ouvrez un cadeau pour voir ses détails, demandez-en de semblables, comparez-en jusqu’à quatre et gardez une sélection à partager en famille.",
  ordering:
    "{checkout, select, test {Les commandes sont des tests : rien n’est débité ni livré.} shop {Une fois votre choix fait, un lien vous mène au site de la boutique pour commander.} invoice {Une fois votre choix fait, confirmez la commande sur la page de la boutique et payez sur facture.} other {Une fois votre choix fait, confirmez la commande et payez en dehors de la conversation.}}",
  demoBrother: "Un cadeau pour mon frère, 25 ans, qui aime le football et les jeux de société, jusqu’à {budget}",
  demoMother: "Ma mère adore le jardinage. Des idées pour son anniversaire à moins de {budget} ?",
  demoColleague: "Quelque chose pour un collègue qui adore le café, moins de {budget}",
  friendLikes: "Un cadeau d’anniversaire pour un ami. Sa passion : {interest}. Jusqu’à {budget}",
  motherLikes: "Des idées de cadeaux pour ma mère. Sa passion : {interest}. Moins de {budget}",
  colleagueLikes: "Quelque chose pour un collègue. Sa passion : {interest}. Moins de {budget}",
  forFriend: "Trouve un cadeau d’anniversaire pour un ami",
  forMother: "Des idées de cadeaux pour ma mère",
  forColleague: "Un cadeau pour un collègue, aucune idée",
};
