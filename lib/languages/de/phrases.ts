import type { Phrases } from "../translation";

export const chat: Phrases<"chat"> = {
  cheaper: "günstiger*, billiger*, zu teuer",
  similar: "ähnlich*",
  compare: "vergleich*, unterschied*",
  more: "mehr, weitere*, andere*",
  order: "bestell*, kauf*, ich nehme",
  save: "merke*, speicher*",
  remove: "entfern*, lösch*",
  detail: "zeig*, mehr über",
  shortlist: "merkliste",
  status: "meine bestellung",
  restart: "von vorn*, jemand ander*",
  anyBudget: "kein budget, kein limit, egal",
  unsure: "nein, keine ahnung, weiß nicht",
  greeting: "hallo, hilfe",
  thanks: "danke",
  refusal: "nicht",
  that: "das, dies*, es",
  gift: "geschenk*, etwas für",
  also: "auch, außerdem",
  instead: "stattdessen, lieber",
  number: "nummer*, nr.",
  last: "letzte*",
  two: "zwei, beiden",
  three: "drei",
  first: "erste*",
  second: "zweite*",
  third: "dritte*",
  fourth: "vierte*",
  fifth: "fünfte*",
  sixth: "sechste*",
  seventh: "siebte*",
  dearer: "teurer*, zu billig",
  turn: "jetzt für, nun für, jetzt etwas für, diesmal für",
  owned: "hat schon, hat bereits, schon",
  forWhom: "für",
  later: "später",
};

export const listing: Phrases<"listing"> = {
  fireworks: "feuerwerk*",
  picture: "*karte, *druck",
  credit: "abo, abonnement*, *gutschein*",
  holder: "gutscheinbox",
};

export const product: Phrases<"product"> = {
  madeToOrderName: "personalisier*, *gravur*, *gravier*, mit namen, namenskette*, wunschtext*, wunschname*, monogramm*",
  madeToOrderText: "personalisier*, wunschtext*, wunschname*, wunschgravur*, gravierbar*",
};

export const insights: Phrases<"insights"> = {
  aboutSomeone:
    "ich, mein, meine, meinen, unser, unsere, er, sie, sein, seine, ihr, ihre, ist, hat, mag, liebt, herr, frau",
};

export const measures: Phrases<"measures"> = {
  materials: "Glas, sterlingsilber, vergoldet, versilbert",
  denied: "ohne, kein*",
};
