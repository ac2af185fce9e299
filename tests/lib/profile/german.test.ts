import { expect, test } from "vitest";
import { summary } from "./summary";

const DESCRIPTIONS = [
  [
    "Mein Bruder, 25, liebt Fußball und Brettspiele, trinkt keinen Alkohol, bis 50 Euro",
    "who: 25 male brother; likes: football_fan, board_games; avoid: alcohol; budget: 50 EUR",
  ],
  [
    "Geburtstagsgeschenk für meine Mutter, die gerne gärtnert, zwischen 20 und 40 €",
    "who: female mother; likes: gardening; for: birthday; budget: 20-40 EUR",
  ],
  ["Er hasst Fußball, aber liebt Schach", "who: male; likes: chess; avoid: Fußball"],
  ["Sie hat eine Nussallergie und hat schon eine Yogamatte", "who: female; likes: yoga; avoid: nuts; has: Yogamatte"],
  ["keine Kerzen", "avoid: Kerzen"],
  [
    "Für meine sechsjährige Tochter, sie mag Pferde, max. 30 €",
    "who: 6 female daughter; likes: horses; budget: 30 EUR",
  ],
  ["Er mag Fußball nicht, kocht aber gern", "who: male; likes: cooking; avoid: Fußball"],
  [
    "Mein Kollege ist Fußballfan und wird 40, höchstens 1.000 €",
    "who: 40 colleague; likes: football_fan; budget: 1000 EUR",
  ],
  [
    "Zum 30. Geburtstag meiner Freundin, sie interessiert sich für Fotografie",
    "who: 30 female friend; likes: photography; for: birthday",
  ],
  ["Eine Yogamatte hat sie schon", "who: female; likes: yoga; has: Yogamatte"],
  [
    "Sie mag keinen Kaffee und keine Schokolade, liest gerne Krimis",
    "who: female; likes: reading, mysteries; avoid: Kaffee, Schokolade",
  ],
  [
    "Ich suche ein Weihnachtsgeschenk für meinen Vater (65), er fährt gern Fahrrad und trinkt gerne Wein, ca. 50 Euro",
    "who: 65 male father; likes: cycling, wine; for: christmas; budget: 50 EUR",
  ],
  ["Meine Oma ist Mitte 70 und strickt viel", "who: 75 female grandmother; likes: knitting"],
  ["bitte nichts mit Alkohol", "avoid: alcohol"],
  ["Sie spielt gern Klavier und geht gerne wandern", "who: female; likes: piano, hiking"],
  ["nicht mehr als 40 €", "budget: 40 EUR"],
  ["Mein Sohn ist 8 und interessiert sich für Weltraum und Dinos", "who: 8 male son; likes: astronomy, dinosaurs"],
  ["Er kann Golf nicht leiden", "who: male; avoid: Golf"],
  ["Für eine Kollegin, die keinen Kaffee mag", "who: female colleague; avoid: Kaffee"],
  ["Sie ist Veganerin, 25 Jahre alt", "who: 25 female; avoid: meat, seafood, dairy, egg, honey, leather, wool, fur"],
  ["Mein Mann hat schon genug Socken", "who: male husband; has: Socken"],
  ["Er ist 45 und Hobbykoch, Messer hat er aber schon genug", "who: 45 male; likes: cooking; has: Messer"],
  ["Sie isst kein Fleisch und verträgt keine Laktose", "who: female; avoid: meat, dairy"],
  ["Er interessiert sich nicht für Autos", "who: male; avoid: Autos"],
  ["Weder Alkohol noch Süßigkeiten", "avoid: alcohol, Süßigkeiten"],
  [
    "Ein Geschenk für meinen 8-jährigen Neffen, der Dinosaurier und Lego liebt, so um die 25 Euro",
    "who: 8 male nephew; likes: dinosaurs, building_blocks; budget: 25 EUR",
  ],
  [
    "Meine Frau liebt Yoga, Tee und Bücher. Bitte kein Parfüm. Budget 100€",
    "who: female wife; likes: yoga, tea, reading; avoid: fragrance; budget: 100 EUR",
  ],
  ["Sie mag Katzen, Hunde nicht", "who: female; likes: cats; avoid: Hunde"],
  ["50,- €", "budget: 50 EUR"],
];

test.each(DESCRIPTIONS)("understands: %s", (description, understood) => {
  expect(summary(description, "de")).toBe(understood);
  expect(summary(description, "en"), "under another locale").toBe(understood);
});

test.each(["günstiger"])("reads nothing into: %s", (chat) => {
  expect(summary(chat, "de")).toBe("");
});
