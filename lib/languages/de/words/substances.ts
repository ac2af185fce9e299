import type { Words } from "../../words";

export const substances: Words["substances"] = {
  alcohol: {
    names: "Alkohol, alkoholisch",
    signs: `Alkohol, Wein, Rotwein, Bier, Whisky, Gin, Wodka, Rum, Likör, Schnaps, Sekt, Prosecco, Spirituosen,
      Obstbrand, Cocktail, Riesling, Flachmann, Korkenzieher, Weißwein, Glühwein, Radler, Tequila, Roséwein, Spritz`,
    hints: `Champagner, Cognac, Spätburgunder, Grauburgunder, Weißburgunder, Dornfelder, Silvaner, Trollinger,
      Zweigelt, Spätlese, Edelbrand, Birnenbrand, Kirschwasser, Himbeergeist, Obstler, Doppelkorn, Pils, Hefeweizen`,
    absent: "entalkoholisiert",
    unless: `weinrot, weinrote, weinroter, weinrotes, Weinessig, Cocktailkleid, Malzbier, Weingummi, Schwein, Barbier,
      probier, Weinblätter`,
  },
  blade: {
    names: "Klingen, Messer, scharfe Gegenstände",
    signs: "Messer, Machete, Beil, Axt, Gartenschere, Multitool, Klingenlänge, Klingenstahl",
    hints: "Schwert, Dolch, Rasierer, Klinge",
    unless: "Durchmesser, Pulsmesser, Höhenmesser, Entfernungsmesser, Regenmesser, Windmesser",
  },
  weapon: { names: "Waffen", signs: "Luftgewehr, Softair, Munition", hints: "Armbrust" },
  tobacco: {
    names: "Tabak, Rauchen",
    signs: "Zigarre, Zigarette, Zigarillo, Vape, E-Liquid, Feuerzeug, Shisha, Aschenbecher, Cannabis, CBD",
    hints: "Tabak",
  },
  adult: {
    names: "Erotik, Erotikartikel",
    signs: "Sex, sexy, Erotik, erotisch, Vibrator, Dildo, Kondom, Dessous, Reizwäsche",
  },
  swearing: {
    names: "Schimpfwörter, vulgär",
    signs: "Scheiße, Arschloch, Wichser, ficken, fuck",
  },
  gambling: { names: "Glücksspiel", signs: "Rubbellos, Lottoschein" },
  nuts: {
    names: "Nüsse, Nuss, Schalenfrüchte; Erdnüsse, Erdnuss",
    hints: `Nuss, Nüsse, Schalenfrüchte, Erdnuss, Haselnuss, Walnuss, Mandel, Cashew, Pistazie, Praline, Marzipan,
      Nougat, Krokant`,
    unless: "Kokosnuss, Muskatnuss, Genuss, Nussknacker, Nussbaum",
  },
  gluten: {
    names: "Gluten; Weizen",
    hints: `Gluten, Weizen, Gerste, Roggen, Dinkel, Bier, Mehl, Brot, Keks, Nudeln, Hafer, Malz, Pils, Kölsch,
      Brötchen, Pizza, Lasagne, Spaghetti, Waffel, Grieß`,
    unless: "Reismehl",
  },
  dairy: {
    names: "Milch, Laktose, Milchprodukte",
    hints: "Milch, Laktose, Käse, Butter, Sahne, Quark, Joghurt",
    unless: "Kakaobutter, Sheabutter, Kokosmilch, Hafermilch",
    absent: "vegan, vegane, veganer, veganes",
  },
  egg: {
    names: "Ei, Eier",
    hints: "Ei, Eier",
    absent: "vegan, vegane, veganer, veganes",
    unless: "Osterei",
  },
  soy: { names: "Soja", hints: "Soja, Tofu" },
  sesame: { names: "Sesam", hints: "Sesam, Tahini" },
  seafood: {
    names: "Meeresfrüchte, Krebstiere, Fisch",
    hints: `Meeresfrüchte, Krebstiere, Weichtiere, Fisch, Garnele, Hummer, Lachs, Kaviar, Muscheln, Hering, Makrele,
      Forelle, Sardinen, Sardellen, Kabeljau, Tintenfisch, Krabben`,
    absent: "vegan, vegetarisch",
  },
  mustard: { names: "Senf", hints: "Senf" },
  celery: { names: "Sellerie", hints: "Sellerie" },
  sulphites: { names: "Sulfite", hints: "Sulfite, Schwefeldioxid" },
  pork: {
    names: "Schweinefleisch",
    hints: "Schweinefleisch, Speck, Schinken, Salami, Wurst, Gelatine",
    absent: "vegan, vegetarisch, halal",
  },
  meat: {
    names: "Fleisch",
    hints: "Fleisch, Rind, Steak, Hähnchen, Huhn, Kalb, Lamm, Ente, Gans, Wurst",
    absent: "vegan, vegetarisch",
  },
  caffeine: {
    names: "Koffein",
    hints: "Koffein, Kaffee, Espresso, Matcha, Schwarztee, Grüntee",
    absent: "entkoffeiniert",
  },
  fragrance: {
    names: "Duft, Düfte, Duftstoffe, Parfüm, Parfum",
    signs: `Duft, Parfüm, Parfum, parfümiert, Eau de Toilette, Räucherstäbchen, ätherisches Öl, Aromatherapie,
      Badekugel`,
    hints: "Lavendel, Sandelholz, Jasmin",
    absent: "unparfümiert",
  },
  nickel: { names: "Nickel", signs: "Nickel", absent: "hypoallergen, antiallergisch" },
  leather: {
    names: "Leder",
    signs: "Leder, Wildleder",
    unless: "Kunstleder, veganes Leder, Lederoptik, Lederimitat",
  },
  wool: { names: "Wolle", signs: "Wolle, Woll, Merino, Kaschmir", unless: "Baumwolle, Baumwoll" },
  fur: { names: "Pelz", signs: "Pelz, Lammfell", unless: "Kunstpelz" },
  animal_materials: {
    names: "tierische Materialien",
    signs: "Seide, Daunen, Bienenwachs, Perlmutt",
    unless: "Seidenpapier, Zahnseide",
  },
  intimate: {
    names: "Romantisches, romantisch, Intimes",
    signs: "romantisch, ich liebe dich, Valentinstag, Massageöl, für Paare, sinnlich, Liebe, Herz, Kuss",
  },
};

export const exclusions: Words["exclusions"] = {
  food: "Essen, Lebensmittel, Essbares",
  meat: "Fleisch",
  weapons: "Waffen",
  vegetarian: "vegetarisch",
  vegan: "tierische Produkte, vegan",
  halal: "halal",
  kosher: "koscher",
};
