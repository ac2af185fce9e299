import { expect, test } from "vitest";
import { summary } from "./summary";

const DESCRIPTIONS = [
  [
    "Mi hermano de 25 años, le gusta el fútbol y los juegos de mesa, no bebe alcohol, menos de 50 euros",
    "who: 25 male brother; likes: football_fan, board_games; avoid: alcohol; budget: 50 EUR",
  ],
  [
    "Regalo de cumpleaños para mi madre, le encanta la jardinería, entre 20 y 40 €",
    "who: female mother; likes: gardening; for: birthday; budget: 20-40 EUR",
  ],
  ["Odia el fútbol pero le encanta el ajedrez", "likes: chess; avoid: fútbol"],
  [
    "Es alérgica a los frutos secos y ya tiene una esterilla de yoga",
    "likes: yoga; avoid: nuts; has: esterilla de yoga",
  ],
  ["sin velas", "avoid: velas"],
  [
    "Mi hija tiene 6 años y le gustan los dinosaurios, hasta 1.000 €",
    "who: 6 female daughter; likes: dinosaurs; budget: 1000 EUR",
  ],
  ["No le gusta el vino ni el queso", "avoid: vino, queso"],
  ["El fútbol no le gusta, prefiere leer", "likes: reading; avoid: fútbol"],
  ["mi novia cumple 30, no más de 60 dólares", "who: 30 female girlfriend; budget: 60 USD"],
  [
    "Busco algo para mi papá de 60 años, es aficionado a la pesca y al café, unos 500 pesos",
    "who: 60 male father; likes: fishing, coffee; budget: 500 MXN",
  ],
  [
    "A mi abuela le gusta tejer y cocinar, no puede comer gluten",
    "who: female grandmother; likes: knitting, cooking; avoid: gluten",
  ],
  ["nada de alcohol", "avoid: alcohol"],
  ["No quiero gastar más de 30 euros", "budget: 30 EUR"],
  ["Tiene un perro y hace senderismo", "likes: dogs, hiking"],
  [
    "mi sobrino de cinco años, le encantan los superhéroes y los coches",
    "who: 5 male nephew; likes: superheroes, cars",
  ],
  ["tiene 8", "who: 8"],
  ["Ya tiene muchos libros", "has: libros"],
  ["para una compañera de trabajo, amigo invisible, 15€", "who: female colleague; for: secret_santa; budget: 15 EUR"],
  [
    "A mi novio le apasionan los videojuegos y la cocina, pero no le gustan los deportes. Presupuesto de 40 a 60 euros",
    "who: male boyfriend; likes: gamer, cooking; avoid: deportes; budget: 40-60 EUR",
  ],
  ["Es intolerante a la lactosa", "avoid: dairy"],
  ["No bebe café", "avoid: café"],
  ["ni alcohol ni dulces", "avoid: alcohol, dulces"],
  [
    "Mi madre cumple 60 años y le gustan las plantas. Máximo $50",
    "who: 60 female mother; likes: houseplants; budget: 50 USD",
  ],
  ["Le gusta mucho el té, el café no", "likes: tea; avoid: café"],
  ["una niña de 3 añitos", "who: 3 female girl"],
];

test.each(DESCRIPTIONS)("understands: %s", (description, understood) => {
  expect(summary(description, "es")).toBe(understood);
  expect(summary(description, "en"), "under another locale").toBe(understood);
});

test.each(["más barato"])("reads nothing into: %s", (chat) => {
  expect(summary(chat, "es")).toBe("");
});
