import { expect, test } from "vitest";
import { readProfile } from "@/lib/profile";
import { summary } from "./summary";

const DESCRIPTIONS = [
  [
    "Mio fratello di 25 anni, gli piacciono il calcio e i giochi da tavolo, non beve alcolici, meno di 50 euro",
    "who: 25 male brother; likes: football_fan, board_games; avoid: alcohol; budget: 50 EUR",
  ],
  [
    "Regalo di compleanno per mia madre, adora il giardinaggio, tra 20 e 40 €",
    "who: female mother; likes: gardening; for: birthday; budget: 20-40 EUR",
  ],
  ["Odia il calcio ma ama gli scacchi", "likes: chess; avoid: calcio"],
  [
    "È allergica alla frutta a guscio e ha già un tappetino da yoga",
    "likes: yoga; avoid: nuts; has: tappetino da yoga",
  ],
  ["niente candele", "avoid: candele"],
  [
    "Mia figlia ha 6 anni e le piacciono i dinosauri, fino a 1.000 €",
    "who: 6 female daughter; likes: dinosaurs; budget: 1000 EUR",
  ],
  ["Non gli piace il vino né il formaggio", "avoid: vino, formaggio"],
  ["Il calcio non gli piace, preferisce leggere", "likes: reading; avoid: calcio"],
  ["la mia ragazza compie 30 anni, non più di 60 dollari", "who: 30 female girlfriend; budget: 60 USD"],
  [
    "Cerco qualcosa per mio papà di sessant'anni, è appassionato di pesca e di caffè, sui 50 euro",
    "who: 60 male father; likes: fishing, coffee; budget: 50 EUR",
  ],
  [
    "A mia nonna piace lavorare a maglia e cucinare, non può mangiare glutine",
    "who: female grandmother; likes: knitting, cooking; avoid: gluten",
  ],
  ["è astemio", "avoid: alcohol"],
  ["Non voglio spendere più di 30 euro", "budget: 30 EUR"],
  ["dai 20 ai 40 euro", "budget: 20-40 EUR"],
  ["Ha un cane e fa trekking", "likes: dogs, hiking"],
  ["mio nipote di cinque anni, adora i supereroi e i treni", "who: 5 male nephew; likes: superheroes, trains"],
  ["Ha già tanti libri", "has: libri"],
  ["per una collega, Babbo Natale segreto, 15€", "who: female colleague; for: secret_santa; budget: 15 EUR"],
  ["È intollerante al lattosio", "avoid: dairy"],
  ["Ama la cucina ed è allergico al pesce", "likes: cooking; avoid: seafood"],
  ["Mio figlio è allergico alle nocciole", "who: male son; avoid: nuts"],
  ["Non beve caffè", "avoid: caffè"],
  ["Mia zia è celiaca e ama il tè", "who: female aunt; likes: tea; avoid: gluten"],
  ["una bimba di 3 anni", "who: 3 female girl"],
  ["un bambino di 18 mesi", "who: 1.5 male boy"],
  ["la moglie di mio fratello ama la fotografia", "who: female; likes: photography"],
];

test.each(DESCRIPTIONS)("understands: %s", (description, understood) => {
  expect(summary(description, "it")).toBe(understood);
  expect(summary(description, "en"), "under another locale").toBe(understood);
});

test.each(["più economico", "altre idee"])("reads nothing into: %s", (chat) => {
  expect(summary(chat, "it")).toBe("");
});

const read = (description: string) =>
  readProfile({ description }, { locale: "it", shopCurrency: "EUR", today: "2026-12-10" });

test.each([
  ["deve arrivare entro il 30 dicembre", { neededBy: "2026-12-30", segments: ["general"], notUnderstood: [] }],
  ["tra 3 giorni", { neededBy: "2026-12-13" }],
  ["niente noci, entro venerdì", { neededBy: "2026-12-11", avoid: ["nuts"] }],
  ["ama gli scacchi, entro i 50 euro", { segments: ["chess"], budget: { max: 50 } }],
  ["vive negli Stati Uniti", { recipient: { country: "US" } }],
  ["abita in Svizzera", { recipient: { country: "CH" } }],
  ["6 persone, 300 € in totale", { quantity: 6, budget: { max: 50 } }],
  ["regali per 6 colleghi, 20 euro a testa", { quantity: 6, budget: { max: 20 } }],
])("reads when, where and how many: %s", (description, understood) => {
  expect(read(description)).toMatchObject(understood);
});
