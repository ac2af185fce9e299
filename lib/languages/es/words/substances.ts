import type { Words } from "../../words";

export const substances: Words["substances"] = {
  alcohol: {
    names: "alcohol, alcohólico, bebidas alcohólicas",
    signs: `alcohol, vino, cerveza, whisky, ginebra, vodka, ron, licor, tequila, mezcal, cava, sidra, vermut, cóctel,
      sangría, rioja, orujo, sacacorchos, bodega, vino tinto, vino blanco`,
    hints: `champán, coñac, brandy, jerez, crianza, gran reserva, tempranillo, albariño, verdejo, garnacha,
      ribera del duero, tinto, pacharán, aguardiente, pisco`,
    unless: "vinagre de vino, color vino, vestido de cóctel",
  },
  blade: {
    names: "cuchillos, cuchillas, objetos afilados",
    signs: "cuchillo, navaja, machete, hacha, tijeras de podar, hoja de acero",
    hints: "espada, daga, cuchilla",
    unless: "cuchillo de juguete",
  },
  weapon: { names: "armas", signs: "arma de fuego, carabina, airsoft, munición", hints: "ballesta" },
  tobacco: {
    names: "tabaco, fumar",
    signs: "cigarro, cigarrillo, vapeador, vaper, mechero, cachimba, cenicero, cannabis, cbd",
    hints: "tabaco",
  },
  adult: {
    names: "productos para adultos, erotismo",
    signs: "sexy, sexual, erótico, vibrador, preservativo, lencería, solo para adultos",
  },
  swearing: {
    names: "palabrotas, groserías",
    signs: "mierda, joder, puta, gilipollas, cabrón, fuck",
  },
  gambling: { names: "juegos de azar, apuestas", signs: "décimo de lotería, billete de lotería" },
  nuts: {
    names: "frutos secos, nueces, frutos de cáscara; cacahuetes, maní",
    hints: `frutos secos, frutos de cáscara, nuez, almendra, avellana, cacahuete, maní, pistacho, anacardo, praliné,
      turrón, mazapán`,
    unless: "nuez moscada",
  },
  gluten: {
    names: "gluten; trigo",
    hints: `gluten, trigo, cebada, centeno, espelta, cerveza, harina, pan, galleta, avena, malta, pizza, lasaña,
      espaguetis, macarrones, croquetas, empanada, empanado, rebozado`,
    unless: "harina de arroz",
  },
  dairy: {
    names: "lácteos, leche, lactosa",
    hints: "leche, lácteos, lactosa, queso, mantequilla, nata",
    unless: "leche de coco",
    absent: "vegano, vegana",
  },
  egg: {
    names: "huevo",
    hints: "huevo, merengue",
    absent: "vegano, vegana",
    unless: "huevo de Pascua",
  },
  soy: { names: "soja", hints: "soja, tofu" },
  sesame: { names: "sésamo, ajonjolí", hints: "sésamo, ajonjolí" },
  seafood: {
    names: "marisco, crustáceos, pescado",
    hints: `marisco, crustáceo, molusco, pescado, gamba, salmón, atún, anchoa, caviar, merluza, mejillones, sardinas,
      sardinillas, anchoas, bonito del norte, bacalao, berberechos, almejas, navajas al natural, pulpo, calamares,
      chipirones, caballa, ventresca, zamburiñas, moluscos, langostinos`,
    absent: "vegano, vegetariano",
  },
  mustard: { names: "mostaza", hints: "mostaza" },
  celery: { names: "apio", hints: "apio" },
  sulphites: { names: "sulfitos", hints: "sulfitos" },
  pork: {
    names: "cerdo",
    hints: "cerdo, jamón, chorizo, tocino, embutido, gelatina, fabada, morcilla, lomo, sobrasada, fuet, salchichón",
    absent: "vegano, vegetariano, halal",
  },
  meat: {
    names: "carne",
    hints: "carne, ternera, pollo, cecina, pechuga, conejo, cordero, vacuno, pavo, fabada, cocido, callos, paté",
    absent: "vegano, vegetariano",
  },
  caffeine: { names: "cafeína", hints: "cafeína, café, matcha, té negro, té verde", absent: "descafeinado" },
  fragrance: {
    names: "fragancia, perfume, aromas, olores",
    signs: "perfume, perfumado, perfumada, fragancia, colonia, incienso, aceite esencial, aromaterapia, vela aromática",
    hints: "lavanda, sándalo, jazmín, aroma",
    absent: "inodoro",
  },
  nickel: { names: "níquel", signs: "níquel", absent: "hipoalergénico, hipoalergénica, antialérgico" },
  leather: {
    names: "cuero, piel",
    signs: "cuero, piel genuina, ante",
    unless: "cuero sintético, cuero vegano",
  },
  wool: { names: "lana", signs: "lana, merino, cachemira" },
  fur: { names: "pelaje", signs: "visón" },
  animal_materials: { names: "materiales de origen animal", signs: "seda, plumón, cera de abeja, nácar" },
  intimate: {
    names: "romántico, íntimo",
    signs: `romántico, romántica, te amo, te quiero, san valentín, aceite de masaje, para parejas, sensual, amor,
      corazón, beso`,
  },
};

export const exclusions: Words["exclusions"] = {
  food: "comida, alimentos",
  meat: "carne",
  weapons: "armas",
  vegetarian: "vegetariano",
  vegan: "productos de origen animal, productos animales, vegano",
  halal: "halal",
  kosher: "kosher",
};
