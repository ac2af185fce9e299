import type { Phrases } from "../translation";

export const chat: Phrases<"chat"> = {
  cheaper: "più economic*, meno car*, meno costos*, troppo car*, costa meno, costi meno",
  dearer: "più caro, più cara, più cari, più costos*",
  turn: "ora per, adesso per, poi per, stavolta per, questa volta per",
  owned: "ha già, hanno già",
  forWhom: "per",
  later: "più tardi, per dopo, per ora, per me",
  similar: "simile, simili, dello stesso genere",
  compare: "confront*, differenz*",
  more: "altro, altra, altri, altre, ancora, più idee",
  order: "ordina, ordinare, ordino, compra, comprare, compro, acquist*, prendo",
  save: "salva*, tieni, aggiung*",
  remove: "togli*, rimuov*, elimina*",
  detail: "dettagli*, mostra, mostrami, fammi vedere, apri, dimmi di più",
  shortlist: "preferiti, la mia lista",
  status: "mio ordine, stato dell'ordine",
  restart: "ricominci*, da capo, qualcun altro, un'altra persona",
  anyBudget: "nessun budget, senza limiti, nessun limite, non importa, qualsiasi prezzo",
  unsure: "nessuno, nessuna, non so, non lo so, boh",
  greeting: "ciao, salve, buongiorno, buonasera",
  thanks: "grazie, perfetto",
  refusal: "non",
  that: "questo, questa, questi, quello, quella, quelli",
  gift: "regalo, regali, regalare, pensierino",
  also: "anche, inoltre",
  instead: "invece, piuttosto",
  number: "numero, numeri",
  last: "ultimo, ultima",
  two: "i due, le due, primi due, prime due, ultimi due",
  three: "tre",
  first: "primo, prima, primi, prime due",
  second: "secondo, seconda",
  third: "terzo, terza",
  fourth: "quarto, quarta",
  fifth: "quinto, quinta",
  sixth: "sesto, sesta",
  seventh: "settimo, settima",
};

export const listing: Phrases<"listing"> = {
  fireworks: "fuochi d'artificio, fuoco d'artificio, petardi",
  picture: "stampa, cartolin*, magliett*, tazza",
  credit: "abbonament*, buono regalo, buoni regalo",
  holder: "porta buono regalo",
};

export const product: Phrases<"product"> = {
  madeToOrderName: "personalizz*, incisione, con nome, con iniziali",
  madeToOrderText: "personalizzabil*, personalizzat*, personalizzazione, da incidere",
};

export const insights: Phrases<"insights"> = {
  aboutSomeone: "io, mio, mia, miei, nostro, nostra, lui, lei, suo, sua, che, è, ha, ama, piace, signor, signora",
};

export const measures: Phrases<"measures"> = {
  materials: "vetro, argento 925, placcato oro",
  denied: "senza, finta, finto",
};
