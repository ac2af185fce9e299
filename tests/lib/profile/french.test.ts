import { expect, test } from "vitest";
import { summary } from "./summary";

const DESCRIPTIONS = [
  [
    "Mon frère, 25 ans, adore le foot et les jeux de société, ne boit pas d'alcool, entre 20 et 40 €",
    "who: 25 male brother; likes: football_fan, board_games; avoid: alcohol; budget: 20-40 EUR",
  ],
  [
    "Cadeau d'anniversaire pour ma mère qui aime le jardinage, moins de 50 euros",
    "who: female mother; likes: gardening; for: birthday; budget: 50 EUR",
  ],
  ["Elle déteste le football mais adore les échecs", "who: female; likes: chess; avoid: football"],
  [
    "Elle est allergique aux noix et a déjà un tapis de yoga",
    "who: female; likes: yoga; avoid: nuts; has: tapis de yoga",
  ],
  ["pas de bougies", "avoid: bougies"],
  ["Pour ma fille de 6 ans, fan de licornes, budget 30€", "who: 6 female daughter; likes: unicorns; budget: 30 EUR"],
  [
    "Mon collègue n'aime pas le vin ni le fromage, il joue de la guitare",
    "who: male colleague; likes: guitar; avoid: vin, fromage",
  ],
  [
    "10 ans de mariage, ma femme aime les bijoux, pas plus de 1 000 €",
    "who: female wife; likes: jewellery; for: anniversary; budget: 1000 EUR",
  ],
  ["il ne boit pas, sans gluten", "who: male; avoid: alcohol, gluten"],
  ["un bébé de 18 mois pour Noël", "who: 1.5 baby; for: christmas"],
  ["Mon père est passionné de fauconnerie, 50 € max", "who: male father; likes: fauconnerie; budget: 50 EUR"],
  [
    "Je cherche un cadeau pour mon copain qui a 30 ans, il aime la randonnée, la photo et le bon vin. Budget : 80 euros",
    "who: 30 male boyfriend; likes: hiking, photography, wine; budget: 80 EUR",
  ],
  [
    "Ma grand-mère, la soixantaine, tricote et jardine beaucoup",
    "who: 60 female grandmother; likes: knitting, gardening",
  ],
  ["Elle n'aime pas les parfums, elle préfère lire", "who: female; likes: reading; avoid: fragrance"],
  ["Pour les 40 ans de ma sœur, autour de 60 €", "who: 40 female sister; budget: 60 EUR"],
  ["surtout pas de chocolat", "avoid: chocolat"],
  ["Il a un chien et fait du vélo", "who: male; likes: dogs, cycling"],
  ["plutôt 30 €", "budget: 30 EUR"],
  ["Elle aime les chats et les chiens mais pas les chevaux", "who: female; likes: cats, dogs; avoid: chevaux"],
  ["la femme de mon frère", "who: female"],
  ["il a 8 ans", "who: 8 male"],
  ["elle aime aussi le thé", "who: female; likes: tea"],
  [
    "C'est pour mon neveu, il va avoir 10 ans, il est à fond dans les Lego et les mangas. Pas de jeux vidéo svp. 25 euros grand max",
    "who: 10 male nephew; likes: building_blocks, anime; avoid: jeux vidéo; budget: 25 EUR",
  ],
  ["Elle ne supporte pas le parfum et ne mange pas de viande", "who: female; avoid: fragrance, meat"],
  ["Il ne boit pas de café", "who: male; avoid: café"],
  [
    "Ma collègue part à la retraite, elle s'intéresse à l'histoire et au jardinage",
    "who: female colleague; likes: history, gardening; for: retirement",
  ],
  ["Il possède déjà une liseuse et un casque audio", "who: male; likes: audio; has: liseuse, casque audio"],
  ["Ni alcool ni chocolat", "avoid: alcohol, chocolat"],
  ["Elle n'est pas très bijoux", "who: female; avoid: bijoux"],
  ["de 20 à 30 euros", "budget: 20-30 EUR"],
  ["Son fils a 3 ans et demi", "who: 3 male son"],
  ["le sport, c'est pas son truc", "avoid: sport"],
];

test.each(DESCRIPTIONS)("understands: %s", (description, understood) => {
  expect(summary(description, "fr")).toBe(understood);
  expect(summary(description, "en"), "under another locale").toBe(understood);
});

test.each(["moins cher"])("reads nothing into: %s", (chat) => {
  expect(summary(chat, "fr")).toBe("");
});
