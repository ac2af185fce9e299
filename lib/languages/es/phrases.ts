import type { Phrases } from "../translation";

export const chat: Phrases<"chat"> = {
  cheaper: "más barat*, más económic*, demasiado car*, muy car*",
  similar: "parecid*, similar, similares",
  compare: "compar*, compár*, diferencia*",
  more: "más, otr*",
  order: "pedir, pide, pídel*, compra, comprar*, cómpral*, me llevo",
  save: "guard*, guárd*, añad*",
  remove: "quit*, elimin*",
  detail: "detalle*, muéstra*, ver",
  shortlist: "mi lista, favoritos",
  status: "mi pedido",
  restart: "empezar de nuevo, otra persona",
  anyBudget: "sin límite, sin presupuesto, da igual",
  unsure: "no sé, ni idea",
  greeting: "hola, ayuda",
  thanks: "gracias, perfecto",
  refusal: "no quiero, no me gusta, ese no, este no",
  that: "ese, esa, este, esta, eso, lo",
  gift: "regal*, algo para",
  also: "también, además",
  instead: "en su lugar, en vez, mejor",
  number: "número*",
  last: "últim*",
  two: "dos",
  three: "tres",
  first: "primer*",
  second: "segund*",
  third: "tercer*",
  fourth: "cuart*",
  fifth: "quint*",
  sixth: "sext*",
  seventh: "séptim*",
  dearer: "más car*, demasiado barat*",
  turn: "ahora para, ahora algo para, esta vez para",
  owned: "ya tiene, ya lo tiene",
  forWhom: "para",
  later: "más tarde, luego, después",
};

export const listing: Phrases<"listing"> = {
  fireworks: "fuegos artificiales",
  picture: "lámina*, póster*",
  credit: "suscripción, tarjeta regalo, tarjeta de regalo",
  holder: "portatarjeta*",
};

export const product: Phrases<"product"> = {
  madeToOrderName: "personaliza*, grabado*, grabada*, con nombre*, iniciales",
  madeToOrderText: "personalizable*, personalizado*, personalizada*, personalización, se puede grabar",
};

export const insights: Phrases<"insights"> = {
  aboutSomeone: "yo, mi, mis, nuestro, nuestra, él, ella, su, sus, que, es, tiene, gusta",
};

export const measures: Phrases<"measures"> = { materials: "vidrio, plata de ley, chapado en oro", denied: "sin" };
