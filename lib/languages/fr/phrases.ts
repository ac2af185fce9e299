import type { Phrases } from "../translation";

export const chat: Phrases<"chat"> = {
  cheaper: "moins cher*, trop cher*",
  similar: "similaire*, semblable*, du même genre",
  compare: "compar*, différence*",
  more: "autre*, encore, plus d'idées",
  order: "command*, achet*, achèt*, je prends",
  save: "enregistr*, garde*, ajout*",
  remove: "retir*, enlèv*, supprim*",
  detail: "détail*, montre*, voir",
  shortlist: "sélection, ma liste",
  status: "ma commande",
  restart: "recommenc*, quelqu'un d'autre",
  anyBudget: "pas de budget, sans limite, pas de limite, peu importe",
  unsure: "non, aucun*, sais pas",
  greeting: "bonjour, salut",
  thanks: "merci, parfait",
  refusal: "pas",
  that: "celui*, celle*, ça, ceci, le, la",
  gift: "cadeau*",
  also: "aussi, également",
  instead: "plutôt, à la place",
  number: "numéro*, n°",
  last: "derni*",
  two: "deux",
  three: "trois",
  first: "premi*",
  second: "deuxième, seconde",
  third: "troisième",
  fourth: "quatrième",
  fifth: "cinquième",
  sixth: "sixième",
  seventh: "septième",
  dearer: "plus cher*, plus chère*",
  turn: "maintenant pour, ensuite pour, cette fois pour",
  owned: "a déjà, ont déjà",
  forWhom: "pour",
  later: "plus tard",
};

export const listing: Phrases<"listing"> = {
  fireworks: "feu d'artifice, feux d'artifice",
  picture: "affiche*, carte*",
  credit: "abonnement*, carte cadeau, carte-cadeau",
  holder: "porte-carte*",
};

export const product: Phrases<"product"> = {
  madeToOrderName: "personnalis*, gravure*, gravé, gravée, gravés, gravées, prénom*, initiale, initiales",
  madeToOrderText: "personnalisable*, personnalisé*, personnalisation, personnalisez, à graver",
};

export const insights: Phrases<"insights"> = {
  aboutSomeone: "je, mon, ma, mes, notre, il, elle, son, sa, ses, qui, est, aime",
};

export const measures: Phrases<"measures"> = {
  materials: "verre, argent massif, argent 925, plaqué or, or massif",
  denied: "sans",
};
