import { expect, test } from "vitest";
import { startShop } from "@/tests/support/shop";

const { call } = await startShop(
  "id,title,price,currency,category,description",
  'grinder,Macinacaffè manuale in legno,34,EUR,Cucina,"Macine in ceramica regolabili, per un espresso sempre fresco."',
  'table,Tavolino da caffè in rovere,120,EUR,Arredamento,"Un tavolino basso per il salotto, con gambe in legno massello."',
  'gianduiotti,Gianduiotti artigianali 250 g,12,EUR,Dolci,"Ingredienti: zucchero, nocciole del Piemonte, cacao, burro di cacao."',
  'chocolates,Cioccolatini fondenti assortiti,15,EUR,Dolci,"Dodici cioccolatini fondenti. Senza frutta a guscio e senza glutine."',
  'barolo,Barolo DOCG 2018,45,EUR,Cantina,"Rosso elegante, invecchiato tre anni in botte."',
  'hamper,Cesto natalizio del buongustaio,60,EUR,Cesti,"Contiene un panettone, un vasetto di miele e una bottiglia di prosecco."',
  'plush,Peluche dinosauro verde,19,EUR,Giocattoli,"Morbido e lavabile, adatto dai 3 anni."',
  'dig-kit,Kit di scavo dinosauri,22,EUR,Giocattoli,"Scava e monta lo scheletro di un tirannosauro. Dai 10 anni."',
  'knife,Coltello da chef 20 cm,55,EUR,Cucina,"Lama in acciaio forgiato e manico in ulivo."',
  'apron,Grembiule in lino,24,EUR,Cucina,"Con due tasche, cucito a mano in Toscana."',
  'rod,Canna da pesca telescopica,42,EUR,Sport,"Leggera, sta nello zaino."',
  'jam,Confettura di pesche,6,EUR,Dispensa,"Ingredienti: pesche, zucchero, limone."',
  'limoncello,Limoncello di Sorrento 50 cl,16,EUR,Cantina,"Da servire ghiacciato."',
  'glasses,Bicchieri da whisky con dinosauro,25,EUR,Casa,"Due bicchieri incisi."',
  'nougat,Torrone morbido,9,EUR,Dolci,"La ricetta di sempre."',
);

async function shown(request: Record<string, unknown>) {
  const { items } = await call("recommend_gifts", { ...request, locale: "it" });
  return items.map(({ id }) => id);
}

test.each([
  ["caffè", "grinder"],
  ["coffee", "grinder"],
  ["pesca", "rod"],
  ["vini", "barolo"],
])("%s finds the %s first in an Italian catalog", async (segment, id) => {
  expect((await shown({ segments: [segment] }))[0]).toBe(id);
});

test.each([
  ["gianduiotti", "gianduiotti", { avoid: ["frutta a guscio"] }],
  ["nougat", "torrone", { avoid: ["nuts"] }],
  ["hamper", "cesto", { avoid: ["alcolici"] }],
  ["barolo", "barolo", { avoid: ["alcohol"] }],
  ["limoncello", "limoncello", { recipient: { age: 16 } }],
  ["glasses", "dinosauri", { recipient: { age: 12 } }],
  ["knife", "coltelli", { recipient: { age: 12 } }],
  ["dig-kit", "dinosauri", { recipient: { age: 5 } }],
])("the %s, found by %s, is left out for %j", async (id, idea, filter) => {
  expect(await shown({ ideas: [idea] })).toContain(id);
  expect(await shown({ ideas: [idea], ...filter })).not.toContain(id);
});

test("what says that it has no nuts stays, with a reason in Italian", async () => {
  const { items } = await call("recommend_gifts", { segments: ["cioccolato"], avoid: ["noci"], locale: "it" });
  expect(items).toMatchObject([
    { id: "chocolates", reason: expect.stringMatching(/^Cioccolatini fondenti.* di cioccolato/) },
  ]);
});
