import type { Words } from "../../words";

export const substances: Words["substances"] = {
  alcohol: {
    names: "alcool, alcoolisé, boissons alcoolisées",
    signs: `alcool, whisky, bière, gin, vodka, rhum, liqueur, pastis, armagnac, calvados, cidre, spiritueux, cocktail,
      vin, œnologie, crémant, eau-de-vie, tire-bouchon, cuvée, brut,
      crème de cassis, kirsch`,
    hints: `champagne, cognac, bordeaux, porto, grand cru classé, premier cru, pomerol, saint-émilion, chablis,
      sancerre, sauternes, beaujolais, muscadet, côtes du rhône, châteauneuf, pineau, génépi, hydromel`,
    absent: "désalcoolisé",
    unless: "robe de cocktail, vinaigre de vin, vinaigre de cidre, lie de vin",
  },
  blade: {
    names: "lames, couteaux, objets tranchants",
    signs: "couteau, canif, laguiole, machette, hachette, sécateur, longueur de lame, lame en acier",
    hints: "épée, poignard, hache, rasoir, lame",
    unless: "couteau à peindre",
  },
  weapon: { names: "armes", signs: "arme à feu, carabine, airsoft, munitions", hints: "arbalète" },
  tobacco: {
    names: "tabac, fumer",
    signs: "cigare, cigarette, vapoteuse, e-liquide, briquet, chicha, cendrier, cannabis, cbd",
    hints: "tabac",
  },
  adult: {
    names: "produits pour adultes, érotisme",
    signs: "sexy, sexuel, érotique, sextoy, vibromasseur, coquin, préservatif, lingerie, réservé aux adultes",
  },
  swearing: {
    names: "gros mots, vulgaire",
    signs: "merde, putain, connard, connasse, salope, fuck",
  },
  gambling: { names: "jeux d'argent", signs: "ticket de loterie, billet de loterie" },
  nuts: {
    names: "fruits à coque, noix; arachides, cacahuètes",
    hints: `fruits à coque, noix, noisette, amande, cacahuète, arachide, pistache, cajou, praline, praliné, nougat,
      massepain, frangipane, macaron, calisson, pignon`,
    unless: "noix de coco, noix de muscade, casse-noisette, casse-noix",
  },
  gluten: {
    names: "gluten; blé",
    hints: `gluten, blé, orge, seigle, épeautre, bière, farine, pain, biscuit, pâtes, avoine, lasagnes, spaghetti,
      macaroni, pizza, brioche, croissant, semoule`,
    unless: "farine de riz",
  },
  dairy: {
    names: "lait, lactose, produits laitiers",
    hints: "lait, lactose, fromage, beurre, crème",
    unless: "beurre de cacao, beurre de karité, lait de coco",
    absent: "végan, végétalien",
  },
  egg: { names: "œufs", hints: "œuf, meringue", absent: "végan, végétalien", unless: "œuf de Pâques" },
  soy: { names: "soja", hints: "soja, tofu" },
  sesame: { names: "sésame", hints: "sésame, tahini" },
  seafood: {
    names: "fruits de mer, crustacés, poisson",
    hints: `fruits de mer, crustacé, mollusque, poisson, crevette, crabe, homard, huître, saumon, thon, sardine,
      caviar, moules, huîtres, sardines, maquereau, anchois, cabillaud, truite, calamar, poulpe, saint-jacques`,
    absent: "végan, végétarien",
  },
  mustard: { names: "moutarde", hints: "moutarde" },
  celery: { names: "céleri", hints: "céleri" },
  sulphites: { names: "sulfites", hints: "sulfites" },
  pork: {
    names: "porc",
    hints: "porc, jambon, saucisson, lard, rillettes, charcuterie, gélatine",
    absent: "végan, végétarien, halal",
  },
  meat: {
    names: "viande",
    hints: "viande, bœuf, poulet, canard, foie gras, terrine, veau, agneau, volaille, rillettes, pâté",
    absent: "végan, végétarien",
  },
  caffeine: { names: "caféine", hints: "caféine, café, matcha, thé noir, thé vert", absent: "décaféiné" },
  fragrance: {
    names: "parfum, parfumé, fragrance, senteurs, odeurs",
    signs: `parfum, parfumé, parfumée, fragrance, senteur, eau de toilette, encens, huile essentielle, aromathérapie,
      bombe de bain, extrait de parfum, eau de parfum`,
    hints: "lavande, santal, jasmin",
    absent: "inodore",
  },
  nickel: { names: "nickel", signs: "nickel", absent: "hypoallergénique, anallergique" },
  leather: {
    names: "cuir",
    signs: "cuir, daim, nubuck",
    unless: "simili cuir, cuir vegan, cuir synthétique",
  },
  wool: { names: "laine", signs: "laine, mérinos, cachemire, mohair" },
  fur: { names: "fourrure", signs: "fourrure, vison", unless: "fausse fourrure" },
  animal_materials: { names: "matières animales", signs: "soie, duvet d'oie, cire d'abeille, nacre" },
  intimate: {
    names: "intime, romantique",
    signs: `romantique, je t'aime, saint-valentin, huile de massage, sensuel, en amoureux, amour, amoureux, cœur,
      bisou, bisous, couple`,
    unless: "coup de cœur",
  },
};

export const exclusions: Words["exclusions"] = {
  food: "nourriture, aliments",
  meat: "viande",
  weapons: "armes",
  vegetarian: "végétarien",
  vegan: "produits d'origine animale, produits animaux, végan",
  halal: "halal",
  kosher: "casher",
};
