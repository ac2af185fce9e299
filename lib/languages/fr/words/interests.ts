import type { Words } from "../../words";

export const interests: Words["interests"] = {
  pets: {
    names: "animaux de compagnie, animal de compagnie, animaux domestiques",
    kinds: "panier pour chien, jouet pour chat, jouet pour chien, fontaine à eau, gamelle",
  },
  dogs: {
    names: "chiens, chien, chiots, toutous, chienne, dressage canin",
    kinds: "jouet pour chien, panier pour chien, laisse, chien, chiot",
  },
  cats: {
    names: "chats, chat, chatons, félins, minous",
    kinds: "jouet pour chat, arbre à chat, griffoir, chat, chaton",
  },
  horses: {
    names: "chevaux, cheval, équitation, poneys, cavalière, cavalier",
    kinds: "kit de pansage, gants d'équitation, écurie, cheval, poney",
  },
  aquariums: {
    names: "aquariophilie, aquariums, poissons",
    kinds: "aquarium, décoration d'aquarium, éclairage aquarium",
  },
  small_pets: {
    names: "lapins et rongeurs, lapins, hamsters, cochons d'Inde, perroquets",
    kinds: "lapin, hamster, cochon d'Inde, perroquet",
  },
  reptiles: {
    names: "reptiles, serpents, lézards, tortues, grenouilles",
    kinds: "reptile, serpent, lézard, tortue, grenouille",
  },
  wildlife: {
    names: "animaux, animaux sauvages, faune, zoo, safari, animaux de la jungle",
    kinds: "animaux sauvages, figurines d'animaux, éléphant, lion, girafe, panda, renard",
  },
  ocean_life: {
    names: "animaux marins, vie marine, océan, requins, baleines, dauphins",
    kinds: "animaux marins, requin, baleine, dauphin, pieuvre, pingouin",
  },
  insects: {
    names: "insectes, papillons, abeilles, apiculture, petites bêtes",
    kinds: "hôtel à insectes, boîte à insectes, insecte, papillon, abeille",
  },
  farm_animals: {
    names: "ferme, animaux de la ferme, tracteurs, agriculture, vaches",
    kinds: "animaux de la ferme, tracteur, ferme, vache, mouton",
  },
  dinosaurs: {
    names: "dinosaures, dinosaure, dinos, paléontologie",
    kinds: "dinosaure, dino, tyrannosaure, tricératops",
  },
  beauty: {
    names: "beauté, cosmétiques, produits de beauté, soins de beauté",
    kinds: "coffret beauté, palette de maquillage, sérum visage, rouge à lèvres, parfum, trousse de maquillage",
  },
  skincare: {
    names: "soins de la peau, soins du visage, soin du visage, skincare",
    kinds: "sérum visage, crème hydratante, masque visage, crème visage, contour des yeux, nettoyant visage",
  },
  makeup: {
    names: "maquillage, se maquiller, maquilleuse, rouge à lèvres",
    kinds: "palette de maquillage, pinceaux de maquillage, rouge à lèvres, mascara, fard à paupières, maquillage",
  },
  hair_care: {
    names: "coiffure, cheveux, soins des cheveux, soins capillaires",
    kinds: "sèche-cheveux, lisseur, fer à boucler, masque cheveux, brosse à cheveux, huile capillaire",
  },
  nail_care: {
    names: "manucure, ongles, nail art, vernis à ongles",
    kinds: "vernis à ongles, kit manucure, lampe UV ongles, nail art",
  },
  fragrance: {
    names: "parfums, parfum, parfumerie, eau de toilette",
    kinds: "eau de parfum, eau de toilette, coffret parfum, parfum",
  },
  grooming: {
    names: "soin de la barbe, barbe, rasage, soins pour homme",
    kinds: "kit barbe, huile à barbe, rasoir, tondeuse à barbe, blaireau, après-rasage",
  },
  bath: {
    names: "bains et spa, bain, spa, thalasso, sauna, hammam",
    kinds: "bombes de bain, sels de bain, peignoir, coffret spa, gommage, savon artisanal",
  },
  body_care: {
    names: "soins du corps, soin du corps, soins corporels, soins des mains, savons",
    kinds: "lait corporel, crème mains, gommage corps, baume à lèvres, gel douche, savon",
  },
  crafts: {
    names: "loisirs créatifs, travaux manuels, activités manuelles, artisanat, créatif, créative, bricolages créatifs",
    kinds: "kit créatif, loisirs créatifs, coffret créatif, perles, mosaïque, macramé",
  },
  drawing: {
    names: "dessin, dessiner, croquis, illustration, dessinateur",
    kinds: "carnet de croquis, crayons de couleur, coffret de dessin, feutres, tablette graphique, fusain",
  },
  painting: {
    names: "peinture, peindre, aquarelle, peintre, peint",
    kinds: "aquarelle, peinture acrylique, pinceaux, chevalet, peinture par numéros, coffret de peinture",
  },
  colouring: {
    names: "coloriage, colorier, mandalas",
    kinds: "livre de coloriage, crayons de couleur, feutres, coloriage",
  },
  art: {
    names: "art, beaux-arts, artiste, musées, architecture",
    kinds: "livre d'art, affiche d'art, coffret artiste, carnet de croquis, sculpture",
  },
  knitting: {
    names: "tricot, tricoter, tricoteuse, laine, tissage",
    kinds: "kit de tricot, aiguilles à tricoter, pelote de laine, bol à laine, tricot",
  },
  crochet: {
    names: "crochet, crocheter, amigurumi, macramé",
    kinds: "kit crochet, amigurumi, pelote de coton, kit macramé",
  },
  sewing: {
    names: "couture, coudre, couturière, patchwork",
    kinds: "kit de couture, machine à coudre, ciseaux de couture, boîte à couture",
  },
  embroidery: {
    names: "broderie, broder, point de croix",
    kinds: "kit de broderie, tambour à broder, point de croix, fils à broder",
  },
  jewellery_making: {
    names: "création de bijoux, fabrication de bijoux, perles, faire des bijoux, bracelets brésiliens",
    kinds: "kit de bijoux, kit de perles, kit bracelets, perles à repasser",
  },
  paper_crafts: {
    names: "scrapbooking, origami, carterie, autocollants, pliage",
    kinds: "kit scrapbooking, papier origami, masking tape, tampons, autocollants",
  },
  pottery: {
    names: "poterie, céramique, modelage, argile, sculpture",
    kinds: "kit de poterie, tour de potier, argile, pâte polymère",
  },
  calligraphy: {
    names: "calligraphie, lettrage, lettering",
    kinds: "coffret de calligraphie, plume, stylo plume, sceau de cire",
  },
  candle_making: {
    names: "fabrication de bougies, fabrication de savon, savonnerie",
    kinds: "kit bougies, kit savon, cire de soja",
  },
  reading: {
    names: "lecture, livres, lire, lecteur, lectrice, littérature, romans, bouquins, lit beaucoup",
    kinds: "lampe de lecture, liseuse, serre-livres, marque-page, roman, carnet de lecture, livre",
  },
  mysteries: {
    names: "polars, romans policiers, enquêtes, espionnage, thrillers",
    kinds: "jeu d'enquête, roman policier, kit d'espion, détective",
  },
  writing: {
    names: "écriture, écrire, écrivain, journal intime, bullet journal",
    kinds: "carnet, stylo plume, journal intime, coffret stylo",
  },
  stationery: {
    names: "papeterie, stylos, carnets, agendas",
    kinds: "stylo plume, carnet, trousse, agenda, papeterie",
  },
  movies: {
    names: "cinéma, films, cinéphile, séries, télé",
    kinds: "mini projecteur, machine à pop-corn, affiche de film, blu-ray, quiz cinéma",
  },
  theatre: {
    names: "théâtre, comédies musicales, opéra, comédien",
    kinds: "jumelles de théâtre, théâtre, masque de théâtre",
  },
  history: {
    names: "histoire, archéologie, Antiquité, Égypte ancienne, mythologie, généalogie",
    kinds: "livre d'histoire, carte ancienne, Égypte, archéologie, médiéval",
  },
  military: {
    names: "histoire militaire, armée, chars, soldats",
    kinds: "maquette de char, petits soldats, véhicule militaire",
  },
  science: {
    names: "sciences, expériences scientifiques, chimie, physique, biologie, scientifique, expériences",
    kinds: "kit scientifique, microscope, coffret de chimie, expériences, kit de cristaux",
  },
  astronomy: {
    names: "astronomie, espace, étoiles, planètes, astronautes, fusées",
    kinds: "télescope, planétarium, système solaire, lampe lune, carte du ciel, astronaute, fusée",
  },
  geology: {
    names: "minéraux, géologie, fossiles, roches, cailloux",
    kinds: "collection de minéraux, géode, fossile, détecteur de métaux",
  },
  geography: {
    names: "géographie, cartographie, drapeaux, globes",
    kinds: "globe terrestre, carte du monde, atlas, mappemonde",
  },
  maths: {
    names: "mathématiques, maths, calcul, chiffres",
    kinds: "jeu de calcul, boulier, mathématiques",
  },
  languages: {
    names: "langues, langues étrangères, linguistique, polyglotte",
    kinds: "guide de conversation, méthode de langue, dictionnaire, bilingue",
  },
  collecting: {
    names: "collection, collectionner, collectionneur, objets de collection",
    kinds: "figurine de collection, vitrine, édition collector, boule à neige",
  },
  coins_and_stamps: {
    names: "monnaies et timbres, numismatique, philatélie, timbres, pièces de monnaie",
    kinds: "album de monnaies, album de timbres, pièce commémorative",
  },
  vintage: {
    names: "vintage, rétro, brocante, antiquités",
    kinds: "radio rétro, affiche vintage, montre à gousset, tourne-disque",
  },
  humour: {
    names: "humour, blagues, farces, farces et attrapes",
    kinds: "cadeau humoristique, livre de blagues, farces et attrapes, humour",
  },
  self_improvement: {
    names: "développement personnel, philosophie, psychologie",
    kinds: "journal de gratitude, développement personnel, philosophie, psychologie",
  },
  finance: {
    names: "finance, bourse, économie, investissement",
    kinds: "livre de finance, planificateur de budget, bitcoin, tirelire",
  },
  weather: { names: "météo, météorologie", kinds: "station météo, baromètre, pluviomètre, girouette" },
  coffee: {
    names: "café, expresso, espresso, barista, cappuccino",
    kinds: "moulin à café, cafetière, café en grains, mousseur à lait, tasses à café, machine à café, café moulu",
  },
  tea: {
    names: "thé, thés, tisanes, infusions, matcha, cérémonie du thé",
    kinds: "théière, coffret de thés, thé vert, infuseur, thé noir, tisane, service à thé",
  },
  wine: {
    names: "vin, vins, œnologie, oenologie, champagne, dégustation de vin",
    kinds: "verres à vin, carafe à décanter, tire-bouchon, aérateur de vin, vin rouge, vin blanc, champagne",
  },
  beer: {
    names: "bière, bières, bière artisanale, brassage",
    kinds: "verres à bière, kit de brassage, chope, décapsuleur, bière",
  },
  whisky: {
    names: "whisky, whiskys, rhum, cognac, spiritueux",
    kinds: "verres à whisky, pierres à whisky, carafe à whisky, flasque, whisky",
  },
  cocktails: {
    names: "cocktails, mixologie, gin, apéro, barman",
    kinds: "shaker à cocktail, kit cocktail, verres à cocktail, livre de cocktails, gin",
  },
  fitness: {
    names: "fitness, salle de sport, remise en forme, entraînement, faire du sport, exercice, gym, cardio",
    kinds: `bandes de résistance, haltères, kettlebell, corde à sauter, tapis de fitness, sac de sport,
      bracelet connecté`,
  },
  weightlifting: {
    names: "musculation, muscu, haltérophilie, culturisme",
    kinds: "haltères, kettlebell, ceinture de musculation, gants de musculation, barre de traction",
  },
  running: {
    names: "course à pied, courir, running, jogging, coureur, coureuse, footing, trail, course, course à pieds",
    kinds: "ceinture de course, chaussures de running, montre GPS, chaussettes de course, gilet d'hydratation, running",
  },
  cycling: {
    names: "vélo, cyclisme, cycliste, VTT, bicyclette, faire du vélo, cyclotourisme, vélo de route",
    kinds: "éclairage vélo, casque de vélo, sacoche de vélo, gants de cyclisme, compteur vélo, vélo",
  },
  swimming: {
    names: "natation, nager, nageur, nageuse, piscine",
    kinds: "lunettes de natation, bonnet de bain, maillot de bain, palmes, natation",
  },
  yoga: {
    names: "yoga, yogi, étirements",
    kinds: "tapis de yoga, brique de yoga, sangle de yoga, coussin de méditation, yoga",
  },
  pilates: {
    names: "Pilates, gym douce",
    kinds: "anneau de pilates, ballon de pilates, tapis de pilates, pilates",
  },
  boxing: {
    names: "boxe, boxeur, boxeuse, kick-boxing",
    kinds: "gants de boxe, sac de frappe, bandes de boxe, boxe",
  },
  martial_arts: {
    names: "arts martiaux, karaté, judo, judoka, taekwondo",
    kinds: "kimono de judo, karaté, arts martiaux, gants MMA, taekwondo",
  },
  wrestling: { names: "catch, lutte, catcheur", kinds: "WWE, figurine de catch, ring de catch, catch" },
  dance: {
    names: "danse, danser, danseuse, danseur, ballet, danse classique",
    kinds: "chaussons de danse, justaucorps, tutu, sac de danse, ballerine, danse",
  },
  gymnastics: {
    names: "gymnastique, gymnaste, acrobatie",
    kinds: "tapis de gymnastique, poutre, justaucorps, gymnastique",
  },
  skateboarding: {
    names: "skateboard, skate, planche à roulettes, skateur, skateuse",
    kinds: "skateboard, longboard, planche à roulettes, casque de skate",
  },
  skating: {
    names: "patinage, roller, patin à glace, patinage artistique, patins à roulettes, patins, faire du roller",
    kinds: "rollers, patins à glace, patins à roulettes, sac à patins",
  },
  scooters: {
    names: "trottinette, trottinettes, tricycle",
    kinds: "trottinette, tricycle, draisienne, hoverboard",
  },
  climbing: {
    names: "escalade, grimpe, grimpeur, alpinisme, varappe",
    kinds: "sac à magnésie, chaussons d'escalade, baudrier, escalade",
  },
  superheroes: {
    names: "super-héros, superhéros, super héroïnes",
    kinds: "super-héros, batman, spider-man, avengers, marvel, superman",
  },
  comics: {
    names: "bandes dessinées, BD, bande dessinée, comics",
    kinds: "bande dessinée, BD, roman graphique, comics",
  },
  anime: {
    names: "mangas et animés, mangas, animés, animation japonaise",
    kinds: "manga, figurine anime, anime, ghibli, naruto",
  },
  fantasy: {
    names: "fantasy, fantastique, seigneur des anneaux, sorciers",
    kinds: "seigneur des anneaux, dragon, sorcier, roman fantasy",
  },
  dragons: {
    names: "dragons, dragon, créatures fantastiques",
    kinds: "dragon, figurine dragon, peluche dragon",
  },
  science_fiction: {
    names: "science-fiction, SF, extraterrestres",
    kinds: "science-fiction, star wars, star trek, vaisseau spatial",
  },
  star_wars: { names: "Star Wars, guerre des étoiles", kinds: "star wars, sabre laser, dark vador" },
  harry_potter: { names: "Harry Potter, Poudlard", kinds: "harry potter, poudlard, gryffondor" },
  pokemon: { names: "Pokémon, cartes Pokémon", kinds: "pokémon, pikachu, dracaufeu" },
  minecraft: { names: "Minecraft", kinds: "minecraft, enderman" },
  disney: { names: "Disney, Mickey", kinds: "disney, mickey, minnie, pixar" },
  horror: {
    names: "horreur, films d'horreur, zombies, monstres, vampires",
    kinds: "horreur, zombie, vampire, tête de mort",
  },
  fashion: {
    names: "mode, vêtements, style, shopping, fringues, accessoires de mode",
    kinds: "foulard, sac à main, lunettes de soleil, écharpe, robe, ceinture, boucles d'oreilles",
  },
  jewellery: {
    names: "bijoux, bijou, joaillerie, colliers, boucles d'oreilles, bagues",
    kinds: "collier, boucles d'oreilles, bracelet, bague, pendentif, boîte à bijoux",
  },
  watches: {
    names: "montres, horlogerie, montre",
    kinds: "montre, boîte à montres, chronographe, bracelet de montre",
  },
  bags: {
    names: "sacs, sacs à main, sac à main",
    kinds: "sac à main, sac bandoulière, cabas, pochette, sac à dos",
  },
  shoes: {
    names: "chaussures, baskets, sneakers, bottes",
    kinds: "baskets, bottines, mocassins, sandales, kit d'entretien chaussures",
  },
  menswear: {
    names: "mode masculine, costumes, cravates, élégance",
    kinds: "boutons de manchette, cravate, nœud papillon, ceinture en cuir, portefeuille",
  },
  leather_goods: {
    names: "maroquinerie, cuir, portefeuilles",
    kinds: "portefeuille en cuir, porte-cartes, ceinture en cuir, sac en cuir",
  },
  hats_and_scarves: {
    names: "chapeaux et écharpes, chapeaux, écharpes, foulards, casquettes",
    kinds: "bonnet, écharpe, foulard, casquette, chapeau",
  },
  sunglasses: {
    names: "lunettes de soleil, lunettes",
    kinds: "lunettes de soleil, étui à lunettes, lunettes polarisées",
  },
  casual_wear: {
    names: "streetwear, t-shirts, sweats",
    kinds: "sweat à capuche, t-shirt, veste en jean, casquette",
  },
  cooking: {
    names: "cuisine, cuisiner, cuisinier, cuisinière, chef, recettes, faire la cuisine",
    kinds: `couteau de chef, livre de cuisine, poêle, planche à découper, coffret d'épices, cocotte, tablier,
      ustensiles de cuisine`,
  },
  baking: {
    names: "pâtisserie, pâtisser, pâtissier, pâtissière, gâteaux, faire des gâteaux, cuisiner des gâteaux",
    kinds: "moule à gâteau, rouleau à pâtisserie, emporte-pièces, poche à douille, livre de pâtisserie, pâtisserie",
  },
  bread_baking: {
    names: "pain maison, faire du pain, levain, boulangerie, faire son pain",
    kinds: "banneton, levain, moule à pain, machine à pain, couteau à pain",
  },
  barbecue: {
    names: "barbecue, grillades, barbec, plancha",
    kinds: "ustensiles barbecue, thermomètre à viande, brochettes, sauce barbecue, barbecue",
  },
  gourmet: {
    names: "gastronomie, gourmet, gourmand, gourmande, bonne cuisine, épicurien, manger",
    kinds: "coffret gourmand, panier garni, huile d'olive, vinaigre balsamique, miel, confiture",
  },
  chocolate: {
    names: "chocolat, chocolats, cacao, chocolat noir",
    kinds: "coffret de chocolats, tablette de chocolat, truffes, chocolat chaud, chocolat noir, pralinés",
  },
  sweets: {
    names: "sucreries, bonbons, confiserie, desserts, douceurs, glaces",
    kinds: "bonbons, caramels, macarons, biscuits, guimauves, nougat",
  },
  cheese: {
    names: "fromage, fromages, raclette, fondue",
    kinds: "plateau à fromage, couteau à fromage, appareil à raclette, coffret de fromages",
  },
  spicy_food: {
    names: "cuisine épicée, piments, épices, sauce piquante",
    kinds: "sauce piquante, coffret d'épices, piment, huile pimentée",
  },
  italian_food: {
    names: "cuisine italienne, pizza, pâtes",
    kinds: "machine à pâtes, pierre à pizza, four à pizza, huile d'olive",
  },
  asian_food: {
    names: "cuisine asiatique, sushis, cuisine japonaise, ramen",
    kinds: "kit sushi, baguettes japonaises, bol à ramen, wok, panier vapeur",
  },
  healthy_eating: {
    names: "alimentation saine, manger sain, nutrition, smoothies, cuisine végétarienne",
    kinds: "blender, extracteur de jus, spiraliseur, germoir, fruits secs",
  },
  preserving: {
    names: "conserves et cueillette, conserves, cueillette, champignons",
    kinds: "bocaux, déshydrateur, kit champignons, bassine à confiture",
  },
  board_games: {
    names: "jeux de société, jeu de société, jeux de plateau, jeu de plateau, jeux de stratégie, soirées jeux, jeux",
    kinds: "jeu de société, jeu de plateau, jeu de stratégie, jeu coopératif, jeu de dés, jeu de cartes, dominos",
  },
  card_games: {
    names: "jeux de cartes, jeu de cartes, jouer aux cartes, cartes à jouer, belote, rami",
    kinds: "jeu de cartes, cartes à jouer, belote, rami, mélangeur de cartes",
  },
  chess: {
    names: "échecs, jeu d'échecs, joueur d'échecs, échiquier",
    kinds: "jeu d'échecs, échiquier, pendule d'échecs, échecs",
  },
  jigsaw_puzzles: {
    names: "puzzles, puzzle, faire des puzzles, puzzles 3D",
    kinds: "puzzle, puzzle 3D, puzzle en bois, tapis de puzzle",
  },
  brain_teasers: {
    names: "casse-têtes, casse-tête, énigmes, jeux de logique, mots croisés, escape game, mots fléchés",
    kinds: "casse-tête, jeu de logique, escape game, sudoku, mots croisés, cube magique",
  },
  tabletop_rpg: {
    names: "jeux de rôle, jeu de rôle, jeux de rôle sur table, JDR, donjons et dragons, rôliste, maître du jeu",
    kinds: "jeu de rôle, dés polyédriques, set de dés, tour à dés, piste de dés",
  },
  wargaming: {
    names: "jeux de figurines, wargames, peinture de figurines, jeux de guerre",
    kinds: "jeu de figurines, warhammer, wargame, peinture pour figurines",
  },
  trading_cards: {
    names: "cartes à collectionner, cartes de collection, jeux de cartes à collectionner, cartes Magic",
    kinds: "cartes à collectionner, booster, classeur de cartes, boîte de deck",
  },
  poker: {
    names: "poker, joueur de poker, casino, jeux de casino",
    kinds: "mallette de poker, jetons de poker, tapis de poker, cartes à jouer",
  },
  trivia: {
    names: "quiz, culture générale, jeux de questions, quizz",
    kinds: "jeu de quiz, quiz, jeu de questions, culture générale",
  },
  party_games: {
    names: "jeux d'ambiance, jeu d'ambiance, faire la fête, jeux de soirée",
    kinds: "jeu d'ambiance, jeu de mimes, jeu d'apéro, jeu de bluff",
  },
  magic_tricks: {
    names: "tours de magie, magie, magicien, prestidigitation, illusionnisme",
    kinds: "coffret de magie, tour de magie, kit de magie, magicien",
  },
  juggling: {
    names: "jonglage, jongler, jonglerie, cirque",
    kinds: "balles de jonglage, diabolo, yoyo, monocycle",
  },
  lawn_games: {
    names: "jeux de plein air, pétanque, jeux de jardin, jeux d'extérieur, mölkky",
    kinds: "pétanque, jeu de quilles, croquet, frisbee, jeu de plein air",
  },
  kites: {
    names: "cerfs-volants, cerf-volant, cerf-voliste, faire du cerf-volant",
    kinds: "cerf-volant, cerf-volant acrobatique, cerf-volant delta, manche à air",
  },
  home_decor: {
    names: "décoration, déco, décoration d'intérieur, design d'intérieur, maison, aménagement intérieur",
    kinds: "vase, coussin, cadre photo, lampe de table, bougeoir, décoration murale, plaid",
  },
  candles: {
    names: "bougies, bougies parfumées, bougie",
    kinds: "bougie parfumée, bougeoir, photophore, bougie",
  },
  cozy: {
    names: "cocooning, cosy, rester à la maison, casanier, confort",
    kinds: "plaid, chaussons, bouillotte, peignoir, chaussettes chaudes, bougie parfumée",
  },
  gardening: {
    names: "jardinage, jardin, jardiner, jardinier, jardinière, potager, main verte, jardinerie",
    kinds: `outils de jardin, gants de jardinage, sécateur, arrosoir, graines, kit de culture, pot de fleurs,
      jardinage`,
  },
  houseplants: {
    names: "plantes, plantes d'intérieur, plantes vertes, succulentes, cactus, bonsaï",
    kinds: "cache-pot, terrarium, plante d'intérieur, bonsaï, arrosoir, succulente",
  },
  flowers: {
    names: "fleurs, art floral, roses, bouquets",
    kinds: "bouquet, vase, fleurs séchées, rose éternelle, presse à fleurs",
  },
  diy: {
    names: "bricolage, bricoler, bricoleur, bricoleuse, outils, rénovation, travaux",
    kinds: "perceuse, boîte à outils, tournevis, niveau laser, mètre ruban, coffret d'outils",
  },
  woodworking: {
    names: "travail du bois, menuiserie, ébénisterie, sculpture sur bois",
    kinds: "ciseaux à bois, rabot, kit de sculpture sur bois, pyrograveur, scie japonaise",
  },
  entertaining: {
    names: "recevoir, art de la table, dîners entre amis, vaisselle",
    kinds: "plateau de service, dessous de verre, carafe, plat de service, saladier",
  },
  office: {
    names: "bureau, télétravail, organisation, productivité",
    kinds: "organiseur de bureau, lampe de bureau, sous-main, agenda, pot à crayons",
  },
  sustainability: {
    names: "écologie, zéro déchet, écolo, environnement",
    kinds: "zéro déchet, gourde réutilisable, emballage cire d'abeille, composteur, shampoing solide",
  },
  patio: {
    names: "terrasse et balcon, terrasse, balcon, déco de jardin",
    kinds: "hamac, brasero, guirlande extérieure, lampe solaire, carillon",
  },
  tidying: {
    names: "rangement, ménage, minimalisme",
    kinds: "panier de rangement, organiseur de tiroir, étiqueteuse, aspirateur robot",
  },
  metalworking: {
    names: "travail du métal, forge, métallerie",
    kinds: "masque de soudure, gants de soudure, meuleuse, étau",
  },
  parenting: {
    names: "parentalité, jeunes parents, jeune maman, maternité, grossesse",
    kinds: "livre de naissance, sac à langer, porte-bébé, coussin d'allaitement",
  },
  music: {
    names: "musique, mélomane, concerts, écouter de la musique, festivals, jazz",
    kinds: "enceinte bluetooth, casque audio, platine vinyle, écouteurs, boîte à musique, instrument de musique",
  },
  audio: {
    names: "hi-fi, audiophile, audio, podcasts",
    kinds: "casque audio, écouteurs, enceinte, barre de son",
  },
  vinyl: {
    names: "vinyles, disques vinyles, disques, 33 tours",
    kinds: "platine vinyle, disque vinyle, rangement vinyles, tourne-disque",
  },
  instruments: {
    names: "instruments de musique, faire de la musique, musicien, musicienne, jouer de la musique, instruments",
    kinds: "instrument de musique, ukulélé, xylophone, harmonica, guitare, piano, tambour",
  },
  guitar: {
    names: "guitare, guitariste, ukulélé, basse, guitare électrique",
    kinds: "médiators, sangle de guitare, capodastre, accordeur, guitare, ukulélé",
  },
  piano: { names: "piano, pianiste, synthétiseur", kinds: "piano, métronome, partitions, synthétiseur" },
  drums: {
    names: "batterie, batteur, percussions",
    kinds: "baguettes de batterie, batterie électronique, cajon, djembé, tambour",
  },
  orchestral: {
    names: "cordes et vents, violon, violoncelle, flûte, saxophone, trompette",
    kinds: "violon, pupitre, métronome, flûte, saxophone",
  },
  singing: {
    names: "chant, chanter, karaoké, chanteuse, chorale",
    kinds: "micro karaoké, karaoké, microphone",
  },
  music_production: {
    names: "production musicale, MAO, musique électronique",
    kinds: "contrôleur MIDI, contrôleur DJ, interface audio, casque studio",
  },
  outdoors: {
    names: "plein air, nature, aventure, activités de plein air, grand air",
    kinds: "hamac, jumelles, lampe frontale, gourde isotherme, boussole, sac de randonnée",
  },
  hiking: {
    names: "randonnée, rando, randonneur, randonneuse, marche, trek, montagne, marche nordique, balades",
    kinds: "sac de randonnée, bâtons de marche, chaussettes de randonnée, lampe frontale, gourde, randonnée",
  },
  camping: {
    names: "camping, camper, campeur, bivouac, camping-car",
    kinds: "tente, sac de couchage, lanterne, réchaud, hamac, camping",
  },
  survival: {
    names: "survie, survivalisme, bushcraft, couteaux",
    kinds: "kit de survie, couteau de poche, pince multifonction, allume-feu, paracorde",
  },
  fishing: {
    names: "pêche, pêcher, pêcheur, pêche à la mouche",
    kinds: "canne à pêche, moulinet, leurres, boîte de pêche, épuisette",
  },
  hunting: {
    names: "chasse, chasseur, chasser, tir sportif",
    kinds: "couteau de chasse, caméra de chasse, jumelles, appeau, chasse",
  },
  archery: {
    names: "tir à l'arc, archer, archerie",
    kinds: "tir à l'arc, arc et flèches, carquois, cible de tir",
  },
  skiing: {
    names: "ski, skier, skieur, skieuse, sports d'hiver",
    kinds: "masque de ski, gants de ski, chaussettes de ski, casque de ski, luge, ski",
  },
  snowboarding: {
    names: "snowboard, snow, snowboardeur",
    kinds: "snowboard, masque de ski, gants de snowboard, cagoule",
  },
  surfing: {
    names: "surf, surfer, surfeur, surfeuse, sports nautiques",
    kinds: "planche de surf, combinaison néoprène, poncho de surf, bodyboard, surf",
  },
  paddling: {
    names: "kayak, canoë, paddle, aviron",
    kinds: "kayak, sac étanche, pagaie, gilet de sauvetage, paddle",
  },
  boating: {
    names: "voile, bateaux, navigation, marin, voilier, nautisme",
    kinds: "voilier, maquette de bateau, gants de voile, baromètre, bateau",
  },
  diving: {
    names: "plongée, plongeur, plongée sous-marine, apnée",
    kinds: "masque de plongée, tuba, palmes, plongée",
  },
  beach: {
    names: "plage, bord de mer, la mer, bronzer",
    kinds: "serviette de plage, sac de plage, parasol, chapeau de paille, jeu de plage",
  },
  birdwatching: {
    names: "oiseaux, ornithologie, observation des oiseaux, ornithologue, oiseau",
    kinds: "jumelles, mangeoire, nichoir, guide des oiseaux, oiseau",
  },
  travel: {
    names: "voyages, voyager, voyageur, voyageuse, globe-trotter",
    kinds: `organiseur de valise, oreiller de voyage, protège-passeport, carte à gratter, trousse de toilette,
      carnet de voyage, valise`,
  },
  picnics: {
    names: "pique-niques, pique-nique, pique-niquer",
    kinds: "panier de pique-nique, couverture de pique-nique, sac isotherme, pique-nique",
  },
  building_blocks: {
    names: "jeux de construction, briques de construction, construction, blocs de construction, briques, cubes",
    kinds: "lego, jeu de construction, briques, blocs de construction, circuit de billes, cubes en bois",
  },
  dolls: {
    names: "poupées, poupée, poupons, jouer à la poupée",
    kinds: "poupée, poupon, barbie, poussette de poupée",
  },
  dollhouses: {
    names: "maisons de poupées, maison de poupée, maisons miniatures",
    kinds: "maison de poupée, meubles de poupée, maison miniature",
  },
  plush_toys: {
    names: "peluches, peluche, doudous, nounours, ours en peluche",
    kinds: "peluche, doudou, ours en peluche",
  },
  action_figures: {
    names: "figurines d'action, figurines articulées, figurines",
    kinds: "figurine articulée, figurine d'action, figurine",
  },
  dress_up: {
    names: "déguisements, se déguiser, déguisement, cosplay",
    kinds: "déguisement, cape, costume enfant, maquillage enfant",
  },
  pretend_play: {
    names: "jeux d'imitation, dînette, jouer à la marchande, faire semblant, cuisine pour enfants",
    kinds: "dînette, cuisine enfant, mallette de docteur, caisse enregistreuse",
  },
  princesses: {
    names: "princesses, princesse, reine des neiges, contes de fées",
    kinds: "princesse, robe de princesse, diadème, château de princesse",
  },
  unicorns: { names: "licornes, licorne, arcs-en-ciel", kinds: "licorne, peluche licorne, pégase" },
  fairies: { names: "fées, fée, fée Clochette", kinds: "fée, ailes de fée, jardin de fées" },
  mermaids: { names: "sirènes, sirène, petite sirène", kinds: "sirène, queue de sirène, poupée sirène" },
  pirates: { names: "pirates, pirate, chasse au trésor", kinds: "pirate, bateau pirate, coffre au trésor" },
  knights: {
    names: "chevaliers, châteaux forts, Moyen Âge",
    kinds: "chevalier, château fort, épée en bois, catapulte",
  },
  blasters: {
    names: "pistolets jouets, pistolets Nerf, laser game",
    kinds: "nerf, pistolet à fléchettes, laser game, pistolet à eau",
  },
  sensory_play: {
    names: "slime et pâte à modeler, slime, pâte à modeler, jeux sensoriels",
    kinds: "slime, pâte à modeler, sable magique, jouet sensoriel",
  },
  puppets: {
    names: "marionnettes, marionnette, guignol, théâtre de marionnettes",
    kinds: "marionnette, marionnette à doigt, théâtre de marionnettes",
  },
  baby: {
    names: "éveil de bébé, jouets pour bébé, jouets d'éveil, puériculture, hochets",
    kinds: "hochet, anneau de dentition, tapis d'éveil, doudou, couverture bébé, mobile musical",
  },
  early_learning: {
    names: "jeux éducatifs, jouets éducatifs, apprentissage, alphabet",
    kinds: "montessori, jeu éducatif, boîte à formes, alphabet, jeu de mémoire",
  },
  outdoor_play: {
    names: "jouer dehors, jouets d'extérieur, bac à sable, balançoire",
    kinds: "balançoire, trampoline, jouets de sable, machine à bulles",
  },
  water_play: {
    names: "jeux d'eau, jouets de bain, jeux de piscine, batailles d'eau",
    kinds: "bouée, pistolet à eau, jouet de bain, piscine gonflable",
  },
  toys: {
    names: "jouets, jouet, jouets pour enfants",
    kinds: "jouet, peluche, jeu de construction, jouet en bois",
  },
  sports: {
    names: "sport, sports, sportif, sportive, sports collectifs",
    kinds: "ballon, sac de sport, gourde sport, raquette, montre de sport",
  },
  football_fan: {
    names: "football, foot, footballeur, footballeuse, ballon rond, futsal",
    kinds: "ballon de football, maillot de foot, but de football, gants de gardien, baby-foot, football, foot",
  },
  american_football: {
    names: "football américain, foot américain, foot US",
    kinds: "football américain, NFL, flag football, casque de football",
  },
  basketball: {
    names: "basket, basket-ball, basketteur, basketteuse",
    kinds: "ballon de basket, panier de basket, maillot de basket, basketball",
  },
  baseball: {
    names: "baseball, base-ball, softball",
    kinds: "gant de baseball, batte de baseball, balle de baseball, baseball",
  },
  hockey: {
    names: "hockey, hockey sur glace, hockeyeur",
    kinds: "crosse de hockey, palet, patins de hockey, hockey",
  },
  rugby: {
    names: "rugby, rugbyman, ovalie",
    kinds: "ballon de rugby, maillot de rugby, casque de rugby, rugby",
  },
  cricket: { names: "cricket, joueur de cricket", kinds: "batte de cricket, balle de cricket, cricket" },
  volleyball: {
    names: "volley, volley-ball, volleyeur, handball",
    kinds: "ballon de volley, filet de volley, volleyball, ballon de handball",
  },
  tennis: {
    names: "tennis, tennisman, joueur de tennis, Roland-Garros",
    kinds: "raquette de tennis, balles de tennis, sac de tennis, tennis",
  },
  table_tennis: {
    names: "tennis de table, ping-pong, pongiste",
    kinds: "raquette de ping-pong, balles de ping-pong, tennis de table, ping-pong",
  },
  badminton: {
    names: "badminton, badiste",
    kinds: "raquette de badminton, volants de badminton, filet de badminton, badminton",
  },
  racket_sports: {
    names: "sports de raquette, padel, squash",
    kinds: "raquette de padel, raquette de squash, pickleball, padel",
  },
  golf: {
    names: "golf, golfeur, golfeuse",
    kinds: "balles de golf, tapis de putting, gant de golf, club de golf, golf",
  },
  bowling: {
    names: "bowling, quilles",
    kinds: "boule de bowling, jeu de quilles, sac de bowling, bowling",
  },
  darts: {
    names: "fléchettes, jeu de fléchettes",
    kinds: "jeu de fléchettes, cible de fléchettes, fléchettes",
  },
  billiards: { names: "billard, snooker", kinds: "queue de billard, boules de billard, billard" },
  tech: {
    names: "high-tech, technologie, gadgets, nouvelles technologies, geek, technophile, électronique",
    kinds: `écouteurs sans fil, enceinte bluetooth, montre connectée, casque audio, batterie externe,
      chargeur sans fil, mini projecteur, drone`,
  },
  gamer: {
    names: "jeux vidéo, jeu vidéo, gamer, gameuse, gaming, console de jeux, e-sport, jeux en ligne, jeux PC",
    kinds: "casque gaming, manette, souris gaming, clavier gaming, jeu vidéo, console de jeu, gamer",
  },
  retro_gaming: {
    names: "rétrogaming, jeux rétro, jeux d'arcade, flipper",
    kinds: "console rétro, borne d'arcade, mini arcade, flipper",
  },
  computers: {
    names: "informatique, ordinateurs, ordi, informaticien",
    kinds: "clavier mécanique, souris sans fil, support ordinateur, hub USB, disque SSD, tapis de souris",
  },
  coding: {
    names: "programmation, coder, codage, développeur, développeuse, programmeur",
    kinds: "kit de programmation, robot programmable, raspberry pi, arduino, clavier mécanique",
  },
  electronics_projects: {
    names: "montages électroniques, circuits électroniques, soudure, ingénierie, ingénieur",
    kinds: "kit électronique, fer à souder, multimètre, arduino, circuit électrique",
  },
  robots: {
    names: "robots, robot, robotique, automates",
    kinds: "robot, kit robotique, robot programmable, bras robotique",
  },
  smart_home: {
    names: "domotique, maison connectée, objets connectés, maison intelligente",
    kinds: "enceinte connectée, prise connectée, ampoule connectée, aspirateur robot",
  },
  phones: {
    names: "smartphones, téléphones, téléphonie, téléphone portable",
    kinds: "chargeur sans fil, support téléphone, coque, batterie externe",
  },
  printing_3d: {
    names: "impression 3D, imprimante 3D, modélisation 3D, stylo 3D",
    kinds: "imprimante 3D, stylo 3D, filament PLA, graveur laser",
  },
  photography: {
    names: "photographie, photo, photographe, prendre des photos, appareils photo",
    kinds: "appareil photo, trépied, sac photo, objectif, imprimante photo, album photo",
  },
  video_making: {
    names: "création vidéo, vidéaste, youtubeur, youtubeuse, montage vidéo, vlog",
    kinds: "anneau lumineux, micro USB, stabilisateur, caméra d'action, fond vert",
  },
  drones: {
    names: "drones, drone, pilote de drone, quadricoptères",
    kinds: "drone, quadricoptère, mini drone, casque FPV",
  },
  cars: {
    names: "voitures, automobile, voiture, auto, bagnoles",
    kinds: `kit de nettoyage voiture, dashcam, voiture miniature, aspirateur voiture, maquette de voiture,
      voiture de course`,
  },
  motorsport: {
    names: "sport automobile, formule 1, course automobile, rallye",
    kinds: "formule 1, voiture de course, circuit de voitures, volant de course",
  },
  motorcycles: {
    names: "moto, motos, motard, motarde, motocross",
    kinds: "gants de moto, casque de moto, maquette de moto, moto",
  },
  toy_cars: {
    names: "petites voitures, voitures miniatures, véhicules, voitures jouets",
    kinds: "petite voiture, voiture miniature, circuit de voitures, garage",
  },
  trucks: {
    names: "camions et engins, camions, engins de chantier, pelleteuses",
    kinds: "camion, pelleteuse, camion benne, engin de chantier, grue",
  },
  emergency_services: {
    names: "pompiers et police, pompiers, police, camions de pompiers",
    kinds: "camion de pompiers, caserne, voiture de police, pompier",
  },
  trains: {
    names: "trains, train, modélisme ferroviaire, trains miniatures, locomotives, chemins de fer",
    kinds: "circuit de train, train électrique, locomotive, train en bois, wagon",
  },
  aviation: {
    names: "aviation, avions, pilote, hélicoptères, aéronautique",
    kinds: "maquette d'avion, avion, hélicoptère, planeur",
  },
  rc_vehicles: {
    names: `modèles radiocommandés, voitures télécommandées, voitures radiocommandées, radiocommande, modélisme RC,
      télécommandé, radiocommandé`,
    kinds: "voiture télécommandée, voiture radiocommandée, hélicoptère télécommandé, bateau télécommandé",
  },
  model_building: {
    names: "maquettes, modélisme, maquettisme, modèles réduits",
    kinds: "maquette, maquette en bois, modèle réduit, aérographe",
  },
  car_care: {
    names: "entretien auto, mécanique auto, mécanique, mécanicien",
    kinds: "kit de nettoyage voiture, cire auto, clé dynamométrique, coffret de douilles, polisseuse",
  },
  off_roading: { names: "tout-terrain, 4x4, quad", kinds: "sangle de remorquage, treuil, compresseur, 4x4" },
  wellness: {
    names: "bien-être, détente, relaxation, prendre soin de soi, se détendre",
    kinds: `diffuseur d'huiles essentielles, coffret bien-être, bougie parfumée, sels de bain, appareil de massage,
      tisane`,
  },
  meditation: {
    names: "méditation, méditer, pleine conscience, zen",
    kinds: "coussin de méditation, bol chantant, encens, jardin zen, méditation",
  },
  aromatherapy: {
    names: "aromathérapie, huiles essentielles, encens",
    kinds: "huiles essentielles, diffuseur, encens, brûle-parfum",
  },
  massage: {
    names: "massages, massage, réflexologie",
    kinds: "pistolet de massage, appareil de massage, huile de massage, coussin de massage",
  },
  sleep: {
    names: "sommeil, dormir, siestes, grasse matinée",
    kinds: "masque de sommeil, taie en soie, couverture lestée, pyjama, brume d'oreiller",
  },
  astrology: {
    names: "astrologie, tarot, horoscope, ésotérisme, lithothérapie, spiritualité",
    kinds: "tarot, oracle, signe astrologique, pierres naturelles, pendule divinatoire",
  },
  faith: {
    names: "foi, religion, église, prière, bible",
    kinds: "bible, chapelet, pendentif croix, crèche de Noël",
  },
};

export const padding = `le, la, les, l, un, une, de, du, des, d, à, au, aux, en, et, ou, pour, avec, fan, amateur,
  amatrice, passionné, passionnée, jouer, faire, regarder, aime, adore, cadeau, cadeaux`;

export const vagueNames = `maison, bureau, style, manger, marche, jeux, collection, confort, construction,
  organisation, pêcher, basse, recevoir, cuir, chiffres, expériences, dormir, lutte, véhicules, jouets, course,
  travaux, ménage`;
