import type { Words } from "../../words";

export const interests: Words["interests"] = {
  pets: {
    names: "mascotas, mascota, animales de compañía",
    kinds: "cama para mascotas, juguete para perros, juguete para gatos, comedero",
  },
  dogs: {
    names: "perros, perro, cachorros, perritos, perra, pasear al perro",
    kinds: "juguete para perros, cama para perros, correa para perros, perro, cachorro",
  },
  cats: {
    names: "gatos, gato, gatitos, felinos, gata",
    kinds: "juguete para gatos, rascador, cama para gatos, gato, gatito",
  },
  horses: {
    names: "caballos, equitación, montar a caballo, hípica, ponis, caballo",
    kinds: "caballo, poni, establo, equitación",
  },
  aquariums: {
    names: "acuariofilia, acuarios, peces, peceras",
    kinds: "acuario, pecera, decoración de acuario",
  },
  small_pets: {
    names: "conejos y roedores, conejos, hámsteres, cobayas, loros",
    kinds: "conejo, hámster, cobaya, loro",
  },
  reptiles: {
    names: "reptiles, serpientes, lagartos, tortugas, ranas",
    kinds: "reptil, serpiente, lagarto, tortuga, rana",
  },
  wildlife: {
    names: "animales, animales salvajes, fauna, zoo, safari, vida salvaje",
    kinds: "figuras de animales, animales salvajes, elefante, león, jirafa, panda, zorro",
  },
  ocean_life: {
    names: "animales marinos, vida marina, océano, tiburones, ballenas, delfines",
    kinds: "animales marinos, tiburón, ballena, delfín, pulpo, pingüino",
  },
  insects: {
    names: "insectos, bichos, mariposas, abejas, apicultura",
    kinds: "hotel de insectos, insectos, hormiguero, mariposa, abeja",
  },
  farm_animals: {
    names: "granja, animales de granja, tractores, agricultura, vacas",
    kinds: "granja, tractor, vaca, oveja",
  },
  dinosaurs: {
    names: "dinosaurios, dinosaurio, dinos, paleontología",
    kinds: "dinosaurio, dino, tiranosaurio, triceratops",
  },
  beauty: {
    names: "belleza, cosmética, cosméticos, productos de belleza",
    kinds: "set de belleza, paleta de sombras, sérum facial, pintalabios, neceser de maquillaje",
  },
  skincare: {
    names: "cuidado de la piel, cuidado facial, skincare, mascarillas",
    kinds: "sérum facial, crema hidratante, mascarilla facial, contorno de ojos, limpiador facial",
  },
  makeup: {
    names: "maquillaje, maquillarse, maquilladora, pintalabios",
    kinds: "paleta de sombras, brochas de maquillaje, pintalabios, máscara de pestañas, maquillaje",
  },
  hair_care: {
    names: "cuidado del cabello, peinados, pelo, cabello, peluquería, cuidado del pelo",
    kinds: "secador de pelo, plancha de pelo, rizador, mascarilla capilar, cepillo de pelo",
  },
  nail_care: {
    names: "manicura, uñas, arte de uñas, pintarse las uñas, cuidado de uñas, cuidado de las uñas",
    kinds: "esmalte de uñas, set de manicura, lámpara de uñas, pegatinas de uñas",
  },
  fragrance: {
    names: "perfumes, perfume, fragancias, colonia",
    kinds: "perfume, eau de parfum, eau de toilette, colonia",
  },
  grooming: {
    names: "cuidado de la barba, barba, afeitado, barbería, cuidado masculino",
    kinds: "kit de barba, aceite para barba, maquinilla de afeitar, recortadora, brocha de afeitar",
  },
  bath: {
    names: "baños y spa, spa, baños, balneario, sauna",
    kinds: "bombas de baño, sales de baño, albornoz, exfoliante corporal, set de spa",
  },
  body_care: {
    names: "cuidado corporal, cuidado del cuerpo, cuidado personal, cuidado de manos",
    kinds: "crema corporal, crema de manos, exfoliante corporal, bálsamo labial, gel de ducha",
  },
  crafts: {
    names: "manualidades, artesanía, trabajos manuales, creativa, creativo",
    kinds: "kit de manualidades, manualidades, set creativo, mosaico, macramé",
  },
  drawing: {
    names: "dibujo, dibujar, ilustración, bocetos, dibujante",
    kinds: "cuaderno de dibujo, lápices de colores, set de dibujo, rotuladores, tableta gráfica",
  },
  painting: {
    names: "pintura, pintar, acuarela, pintor, pintora, óleo",
    kinds: "acuarelas, pintura acrílica, pinceles, caballete, pintar por números",
  },
  colouring: {
    names: "colorear, libros para colorear, mandalas",
    kinds: "libro para colorear, lápices de colores, rotuladores, ceras",
  },
  art: {
    names: "arte, artista, bellas artes, museos, arquitectura",
    kinds: "lámina de arte, libro de arte, set de arte, escultura",
  },
  knitting: {
    names: "punto, tejer, hacer punto, calceta, tejido",
    kinds: "agujas de punto, kit de punto, ovillo de lana, cuenco para lana",
  },
  crochet: {
    names: "ganchillo, croché, crochet, amigurumi",
    kinds: "kit de ganchillo, agujas de ganchillo, amigurumi, hilo de algodón",
  },
  sewing: {
    names: "costura, coser, costurera, patchwork",
    kinds: "kit de costura, máquina de coser, tijeras de costura, costurero",
  },
  embroidery: {
    names: "bordado, bordar, punto de cruz",
    kinds: "kit de bordado, bastidor, hilos de bordar, punto de cruz",
  },
  jewellery_making: {
    names: "creación de joyas, hacer pulseras, abalorios, hacer bisutería, hacer joyas, cuentas",
    kinds: "kit de pulseras, kit de abalorios, kit de bisutería, abalorios",
  },
  paper_crafts: {
    names: "papiroflexia, scrapbooking, origami, pegatinas",
    kinds: "papel de origami, kit de scrapbooking, washi tape, pegatinas",
  },
  pottery: {
    names: "cerámica, alfarería, arcilla, modelado, escultura",
    kinds: "kit de cerámica, torno de alfarero, arcilla, herramientas de modelado",
  },
  calligraphy: {
    names: "caligrafía, lettering, rotulación",
    kinds: "set de caligrafía, rotuladores pincel, plumilla, sello de lacre",
  },
  candle_making: {
    names: "elaboración de velas, hacer velas, hacer jabón",
    kinds: "kit para hacer velas, kit de jabones, cera de soja",
  },
  reading: {
    names: "lectura, libros, leer, lector, lectora, literatura, novelas, lee, leer libros",
    kinds: "luz de lectura, libro electrónico, sujetalibros, marcapáginas, novela, libro",
  },
  mysteries: {
    names: "novela negra, misterio, detectives, novelas policiacas, espías",
    kinds: "juego de misterio, novela negra, kit de espía, detective",
  },
  writing: {
    names: "escritura, escribir, escritor, escritora, diario personal",
    kinds: "cuaderno, pluma estilográfica, diario, libreta, bolígrafo",
  },
  stationery: {
    names: "papelería, bolígrafos, cuadernos, agendas",
    kinds: "pluma estilográfica, cuaderno, estuche, agenda, bolígrafos de gel",
  },
  movies: {
    names: "cine, películas, series, cinéfilo, pelis",
    kinds: "proyector, palomitero, póster de cine, blu-ray",
  },
  theatre: {
    names: "teatro, musicales, ópera, actuación",
    kinds: "prismáticos de teatro, teatro, máscara de teatro",
  },
  history: {
    names: "historia, arqueología, historiador, antiguo Egipto, mitología",
    kinds: "libro de historia, mapa antiguo, Egipto, arqueología, medieval",
  },
  military: {
    names: "historia militar, ejército, tanques, soldados",
    kinds: "maqueta de tanque, soldaditos, vehículo militar",
  },
  science: {
    names: "ciencia, experimentos, química, física, biología, científico, ciencias",
    kinds: "kit de ciencia, microscopio, juego de química, experimentos, kit de cristales",
  },
  astronomy: {
    names: "astronomía, espacio, estrellas, planetas, astronautas, cohetes, universo",
    kinds: "telescopio, planetario, sistema solar, lámpara de luna, mapa estelar, astronauta, cohete",
  },
  geology: {
    names: "minerales, geología, fósiles, rocas",
    kinds: "colección de minerales, geoda, fósil, detector de metales",
  },
  geography: { names: "geografía, mapas, banderas, cartografía", kinds: "globo terráqueo, mapamundi, atlas" },
  maths: {
    names: "matemáticas, mates, números, cálculo",
    kinds: "juego de matemáticas, ábaco, matemáticas",
  },
  languages: {
    names: "idiomas, aprender idiomas, lingüística, lenguas",
    kinds: "guía de conversación, curso de idiomas, diccionario, bilingüe",
  },
  collecting: {
    names: "coleccionismo, coleccionar, coleccionista, coleccionables",
    kinds: "figura coleccionable, vitrina, edición coleccionista, bola de nieve",
  },
  coins_and_stamps: {
    names: "monedas y sellos, numismática, filatelia, monedas, sellos",
    kinds: "álbum de monedas, moneda conmemorativa, álbum de sellos",
  },
  vintage: {
    names: "vintage, retro, antigüedades, mercadillos",
    kinds: "radio retro, póster vintage, reloj de bolsillo, tocadiscos",
  },
  humour: {
    names: "humor, bromas, chistes, comedia",
    kinds: "regalo de broma, libro de chistes, artículos de broma",
  },
  self_improvement: {
    names: "desarrollo personal, autoayuda, filosofía, psicología",
    kinds: "diario de gratitud, autoayuda, filosofía, psicología",
  },
  finance: {
    names: "finanzas, inversiones, economía, criptomonedas",
    kinds: "libro de finanzas, planificador de presupuesto, bitcoin, hucha",
  },
  weather: {
    names: "meteorología, clima",
    kinds: "estación meteorológica, barómetro, pluviómetro, veleta",
  },
  coffee: {
    names: "café, cafetero, cafetera, expreso, barista",
    kinds: "molinillo de café, cafetera, café en grano, espumador de leche, prensa francesa, taza de café",
  },
  tea: {
    names: "té, tés, infusiones, matcha, té verde",
    kinds: "tetera, surtido de tés, infusor, té verde, juego de té, té negro",
  },
  wine: {
    names: "vino, vinos, enología, cata de vinos, cava, vino tinto, vinos tintos",
    kinds: "copas de vino, decantador, sacacorchos, aireador de vino, vino tinto, vino blanco",
  },
  beer: {
    names: "cerveza, cervezas, cerveza artesana, cervecero",
    kinds: "vasos de cerveza, kit de cerveza, jarra de cerveza, abrebotellas, cerveza",
  },
  whisky: {
    names: "whisky, güisqui, ron, coñac, licores",
    kinds: "vasos de whisky, piedras de whisky, licorera, petaca, whisky",
  },
  cocktails: {
    names: "cócteles, coctelería, ginebra, gin-tonic, tequila",
    kinds: "coctelera, kit de coctelería, copas de cóctel, ginebra",
  },
  fitness: {
    names: "fitness, gimnasio, ejercicio, entrenar, entrenamiento, ponerse en forma, gym, ir al gimnasio",
    kinds: "bandas de resistencia, mancuernas, pesa rusa, comba, pulsera de actividad, bolsa de deporte",
  },
  weightlifting: {
    names: "musculación, pesas, halterofilia, culturismo",
    kinds: "mancuernas, pesa rusa, cinturón de levantamiento, barra de dominadas",
  },
  running: {
    names: "running, correr, corredor, corredora, maratón, atletismo, salir a correr, footing",
    kinds: "cinturón de running, zapatillas de running, reloj GPS, calcetines de running, running",
  },
  cycling: {
    names: "ciclismo, bicicleta, bici, ciclista, montar en bici, andar en bicicleta, cicloturismo",
    kinds: "luz de bicicleta, casco de ciclismo, guantes de ciclismo, ciclocomputador, bicicleta",
  },
  swimming: {
    names: "natación, nadar, nadador, nadadora, piscina",
    kinds: "gafas de natación, gorro de natación, bañador, aletas, natación",
  },
  yoga: {
    names: "yoga, yogui, estiramientos",
    kinds: "esterilla de yoga, bloque de yoga, correa de yoga, yoga",
  },
  pilates: {
    names: "pilates, hacer pilates",
    kinds: "aro de pilates, pelota de pilates, esterilla, pilates",
  },
  boxing: {
    names: "boxeo, boxeador, boxear",
    kinds: "guantes de boxeo, saco de boxeo, vendas de boxeo, boxeo",
  },
  martial_arts: {
    names: "artes marciales, kárate, judo, taekwondo",
    kinds: "artes marciales, kárate, judogi, guantes MMA",
  },
  wrestling: {
    names: "lucha libre, luchadores, pressing catch",
    kinds: "WWE, lucha libre, máscara de luchador, ring de lucha",
  },
  dance: {
    names: "baile, bailar, danza, ballet, bailarina, bailarín",
    kinds: "zapatillas de ballet, zapatos de baile, tutú, maillot, bailarina",
  },
  gymnastics: {
    names: "gimnasia, gimnasta, gimnasia rítmica, acrobacias",
    kinds: "colchoneta de gimnasia, barra de equilibrio, maillot de gimnasia, gimnasia",
  },
  skateboarding: {
    names: "skate, monopatín, skateboard, patineta, skater",
    kinds: "monopatín, skateboard, longboard, tabla de skate",
  },
  skating: {
    names: "patinaje, patinar, patines, patinaje artístico, patinaje sobre ruedas, patinaje sobre hielo",
    kinds: "patines en línea, patines de hielo, patines, bolsa para patines",
  },
  scooters: {
    names: "patinetes, patinete, triciclo",
    kinds: "patinete, triciclo, correpasillos, hoverboard",
  },
  climbing: {
    names: "escalada, escalar, escalador, alpinismo, búlder",
    kinds: "bolsa de magnesio, pies de gato, arnés de escalada, escalada",
  },
  superheroes: {
    names: "superhéroes, superhéroe, superheroínas, vengadores",
    kinds: "superhéroe, batman, spider-man, vengadores, marvel",
  },
  comics: {
    names: "cómics, tebeos, novelas gráficas, historietas",
    kinds: "cómic, novela gráfica, manga",
  },
  anime: { names: "anime y manga, anime, manga", kinds: "anime, manga, ghibli, naruto" },
  fantasy: {
    names: "fantasía, señor de los anillos, fantasía épica",
    kinds: "fantasía, señor de los anillos, dragón, varita mágica",
  },
  dragons: {
    names: "dragones, dragón, criaturas míticas",
    kinds: "dragón, figura de dragón, peluche de dragón",
  },
  science_fiction: {
    names: "ciencia ficción, extraterrestres, alienígenas",
    kinds: "ciencia ficción, star wars, star trek, nave espacial",
  },
  star_wars: { names: "Star Wars, guerra de las galaxias", kinds: "star wars, sable de luz, darth vader" },
  harry_potter: { names: "Harry Potter, Hogwarts", kinds: "harry potter, hogwarts, gryffindor" },
  pokemon: { names: "Pokémon, cartas Pokémon", kinds: "pokémon, pikachu, charizard" },
  minecraft: { names: "Minecraft", kinds: "minecraft, enderman" },
  disney: { names: "Disney, Mickey", kinds: "disney, mickey, minnie, pixar" },
  horror: {
    names: "terror, películas de terror, zombis, monstruos, vampiros",
    kinds: "terror, zombi, vampiro, calavera",
  },
  fashion: {
    names: "moda, ropa, estilo, ir de compras, complementos",
    kinds: "pañuelo de seda, bolso, gafas de sol, bufanda, vestido, pendientes",
  },
  jewellery: {
    names: "joyas, joyería, bisutería, collares, pendientes",
    kinds: "collar, pendientes, pulsera, anillo, colgante, joyero",
  },
  watches: {
    names: "relojes, relojería, reloj",
    kinds: "reloj de pulsera, caja para relojes, cronógrafo, reloj de bolsillo",
  },
  bags: { names: "bolsos, bolso, mochilas", kinds: "bolso, bandolera, bolso de mano, mochila" },
  shoes: {
    names: "zapatos, zapatillas, calzado, botas",
    kinds: "zapatillas, botines, sandalias, kit de limpieza de calzado",
  },
  menswear: {
    names: "moda masculina, trajes, corbatas",
    kinds: "gemelos, corbata, pajarita, cinturón de piel, cartera",
  },
  leather_goods: {
    names: "marroquinería, cuero, artículos de piel",
    kinds: "cartera de piel, tarjetero, cinturón de cuero, bolso de piel",
  },
  hats_and_scarves: {
    names: "sombreros y bufandas, sombreros, bufandas, gorras",
    kinds: "gorro, bufanda, gorra, sombrero",
  },
  sunglasses: {
    names: "gafas de sol, lentes de sol",
    kinds: "gafas de sol, funda de gafas, gafas polarizadas",
  },
  casual_wear: {
    names: "moda urbana, ropa informal, camisetas, sudaderas",
    kinds: "sudadera, camiseta, chaqueta vaquera, gorra",
  },
  cooking: {
    names: "cocina, cocinar, cocinero, cocinera, chef, recetas, cocinillas, guisar",
    kinds: `cuchillo de chef, libro de cocina, sartén, tabla de cortar, set de especias, delantal, mortero,
      utensilios de cocina`,
  },
  baking: {
    names: "repostería, hornear, pastelería, repostera, tartas, hacer pasteles, hacer postres, cocinar postres",
    kinds: "molde para tartas, rodillo de cocina, cortadores de galletas, manga pastelera, repostería",
  },
  bread_baking: {
    names: "pan casero, hacer pan, masa madre, panadería",
    kinds: "banneton, masa madre, molde para pan, panificadora, cuchillo de pan",
  },
  barbecue: {
    names: "barbacoa, parrilla, asados, parrillada",
    kinds: "utensilios de barbacoa, termómetro de carne, brochetas, parrilla, barbacoa",
  },
  gourmet: {
    names: "gastronomía, gourmet, buena comida, comer, sibarita, comida",
    kinds: "cesta gourmet, aceite de oliva, vinagre balsámico, miel, mermelada",
  },
  chocolate: {
    names: "chocolate, bombones, cacao, chocolatero",
    kinds: "bombones, tableta de chocolate, trufas, chocolate caliente, chocolate negro",
  },
  sweets: {
    names: "dulces, golosinas, goloso, golosa, postres, chuches",
    kinds: "caramelos, gominolas, galletas, turrón, golosinas",
  },
  cheese: {
    names: "queso, quesos, quesero, embutidos",
    kinds: "tabla de quesos, cuchillo de queso, fondue, queso",
  },
  spicy_food: {
    names: "comida picante, picante, especias, chiles",
    kinds: "salsa picante, set de especias, guindilla, aceite picante",
  },
  italian_food: {
    names: "cocina italiana, pizza, pasta, comida italiana",
    kinds: "máquina de pasta, piedra para pizza, cortador de pizza, aceite de oliva",
  },
  asian_food: {
    names: "cocina asiática, sushi, comida japonesa, ramen",
    kinds: "kit de sushi, palillos, bol de ramen, wok, vaporera",
  },
  healthy_eating: {
    names: "alimentación saludable, comida sana, nutrición, batidos, cocina vegana",
    kinds: "batidora, licuadora, espiralizador, germinador, fruta deshidratada",
  },
  preserving: {
    names: "conservas y setas, conservas, setas, encurtidos",
    kinds: "tarros de conserva, deshidratador, navaja para setas, kit de cultivo de setas",
  },
  board_games: {
    names: "juegos de mesa, juego de mesa, juegos de tablero, juegos de estrategia, noche de juegos, juegos",
    kinds: `juego de mesa, juego de tablero, juego de estrategia, juego cooperativo, juego de dados, juego de cartas,
      dominó`,
  },
  card_games: {
    names: "juegos de cartas, juego de cartas, jugar a las cartas, naipes, cartas",
    kinds: "juego de cartas, baraja, naipes, barajador",
  },
  chess: {
    names: "ajedrez, ajedrecista, jugar al ajedrez, juego de damas",
    kinds: "ajedrez, tablero de ajedrez, reloj de ajedrez, piezas de ajedrez",
  },
  jigsaw_puzzles: {
    names: "puzles, puzle, puzzles, rompecabezas",
    kinds: "puzle, puzzle, rompecabezas, puzle 3D",
  },
  brain_teasers: {
    names: `juegos de ingenio, acertijos, juegos de lógica, crucigramas, sudokus, cubo de Rubik, enigmas,
      rompecabezas de lógica`,
    kinds: "juego de ingenio, juego de lógica, cubo mágico, sudoku, escape room",
  },
  tabletop_rpg: {
    names: "juegos de rol, juego de rol, juegos de rol de mesa, rol de mesa, dragones y mazmorras, rolero",
    kinds: "juego de rol, dados poliédricos, set de dados, torre de dados",
  },
  wargaming: {
    names: "juegos de miniaturas, juegos de guerra, pintar miniaturas, miniaturas",
    kinds: "juego de miniaturas, warhammer, wargame, pinturas para miniaturas",
  },
  trading_cards: {
    names: "cartas coleccionables, juegos de cartas coleccionables, cromos, cartas de colección",
    kinds: "cartas coleccionables, sobre de cartas, álbum de cromos, caja de mazo",
  },
  poker: {
    names: "póker, póquer, casino, jugador de póker",
    kinds: "maletín de póker, fichas de póker, tapete de póker, baraja",
  },
  trivia: {
    names: "trivial, juegos de preguntas, cultura general, concursos",
    kinds: "juego de preguntas, trivial, quiz, libro de curiosidades",
  },
  party_games: {
    names: "juegos de fiesta, fiestas, juegos en grupo, juegos para fiestas",
    kinds: "juego de fiesta, juego de mímica, juego de grupo, bingo",
  },
  magic_tricks: {
    names: "trucos de magia, magia, mago, ilusionismo",
    kinds: "juego de magia, truco de magia, kit de magia, baraja trucada",
  },
  juggling: {
    names: "malabares, malabarismo, circo, yoyó",
    kinds: "pelotas de malabares, diábolo, yoyó, monociclo",
  },
  lawn_games: {
    names: "juegos de jardín, petanca, juegos al aire libre, juegos de exterior",
    kinds: "petanca, croquet, frisbee, juego de anillas",
  },
  kites: {
    names: "cometas, volar cometas, papalotes, barriletes",
    kinds: "cometa, cometa acrobática, papalote, barrilete",
  },
  home_decor: {
    names: "decoración, interiorismo, decorar, diseño de interiores, hogar, decoración del hogar",
    kinds: "jarrón, cojín, marco de fotos, lámpara de mesa, portavelas, cuadro",
  },
  candles: {
    names: "velas, velas aromáticas, velas perfumadas",
    kinds: "vela aromática, portavelas, vela de soja, vela",
  },
  cozy: {
    names: "planes caseros, hogareño, hogareña, sofá y manta, comodidad",
    kinds: "manta, zapatillas de casa, bolsa de agua caliente, bata, calcetines de lana",
  },
  gardening: {
    names: "jardinería, jardín, jardinero, jardinera, huerto, horticultura, huerta",
    kinds: `herramientas de jardín, guantes de jardinería, tijeras de podar, regadera, semillas, kit de cultivo,
      maceta`,
  },
  houseplants: {
    names: "plantas, plantas de interior, suculentas, cactus, bonsái",
    kinds: "maceta, terrario, planta de interior, bonsái, regadera, macetero",
  },
  flowers: {
    names: "flores, arreglos florales, rosas, floristería",
    kinds: "ramo de flores, jarrón, flores secas, rosa preservada",
  },
  diy: {
    names: "bricolaje, manitas, herramientas, reformas, arreglar cosas, reparaciones",
    kinds: "taladro, caja de herramientas, destornilladores, nivel láser, juego de herramientas",
  },
  woodworking: {
    names: "carpintería, ebanistería, tallar madera, carpintero",
    kinds: "formones, gubias, cepillo de carpintero, pirograbador",
  },
  entertaining: {
    names: "recibir invitados, anfitrión, anfitriona, cenas con amigos, vajilla",
    kinds: "tabla de servir, bandeja, posavasos, jarra, ensaladera",
  },
  office: {
    names: "oficina, teletrabajo, organización, productividad",
    kinds: "organizador de escritorio, lámpara de escritorio, agenda, portalápices",
  },
  sustainability: {
    names: "sostenibilidad, ecología, residuo cero, medio ambiente",
    kinds: "botella reutilizable, bolsas reutilizables, envoltorio de cera, champú sólido",
  },
  patio: {
    names: "terraza y patio, terraza, patio, balcón, paisajismo",
    kinds: "hamaca, brasero, luces solares, carillón, figura de jardín",
  },
  tidying: {
    names: "orden en casa, limpieza, minimalismo",
    kinds: "cesta de almacenaje, organizador de cajones, etiquetadora, robot aspirador",
  },
  metalworking: {
    names: "metalistería, soldadura, forja, herrería",
    kinds: "careta de soldar, amoladora, tornillo de banco, calibre",
  },
  parenting: {
    names: "crianza, maternidad, padres primerizos, mamá primeriza",
    kinds: "álbum del bebé, bolso cambiador, portabebés, cojín de lactancia",
  },
  music: {
    names: "música, melómano, conciertos, escuchar música, festivales, jazz",
    kinds: "altavoz bluetooth, auriculares, tocadiscos, caja de música, instrumento musical",
  },
  audio: {
    names: "alta fidelidad, audiófilo, audio, pódcast, audiolibros",
    kinds: "auriculares, altavoz, barra de sonido, amplificador",
  },
  vinyl: {
    names: "vinilos, discos de vinilo, discos",
    kinds: "tocadiscos, disco de vinilo, limpiador de vinilos",
  },
  instruments: {
    names: "instrumentos musicales, hacer música, tocar música, músico, instrumentos",
    kinds: "instrumento musical, ukelele, xilófono, armónica, teclado musical, guitarra",
  },
  guitar: {
    names: "guitarra, guitarrista, ukelele, tocar la guitarra",
    kinds: "púas, correa de guitarra, cejilla, afinador, guitarra, ukelele",
  },
  piano: {
    names: "piano, pianista, tocar el piano",
    kinds: "piano, teclado musical, metrónomo, partituras",
  },
  drums: {
    names: "batería, baterista, percusión, tambores",
    kinds: "baquetas, batería electrónica, cajón flamenco, tambor",
  },
  orchestral: {
    names: "cuerda y viento, violín, violonchelo, flauta, saxofón, trompeta",
    kinds: "violín, atril, metrónomo, flauta, saxofón",
  },
  singing: {
    names: "canto, cantar, karaoke, cantante, coro",
    kinds: "micrófono karaoke, karaoke, micrófono",
  },
  music_production: {
    names: "producción musical, pinchar música, música electrónica",
    kinds: "controlador MIDI, controlador DJ, interfaz de audio, auriculares de estudio",
  },
  outdoors: {
    names: "aire libre, naturaleza, aventura, actividades al aire libre",
    kinds: "hamaca, prismáticos, linterna frontal, termo, brújula",
  },
  hiking: {
    names: "senderismo, senderista, excursionismo, montaña, caminatas, caminar, trekking, rutas de montaña",
    kinds: "mochila de senderismo, bastones de trekking, linterna frontal, cantimplora, senderismo",
  },
  camping: {
    names: "acampada, camping, acampar, campista, autocaravana",
    kinds: "tienda de campaña, saco de dormir, farol, hornillo, hamaca, camping",
  },
  survival: {
    names: "supervivencia, bushcraft, navajas",
    kinds: "kit de supervivencia, navaja, multiherramienta, pedernal",
  },
  fishing: {
    names: "pesca, pescar, pescador, pesca con mosca",
    kinds: "caña de pescar, carrete de pesca, señuelos, caja de pesca, pesca",
  },
  hunting: {
    names: "caza, cazar, cazador, tiro al plato",
    kinds: "cuchillo de caza, cámara de caza, prismáticos, caza",
  },
  archery: {
    names: "tiro con arco, arquería, arco y flechas",
    kinds: "arco y flechas, carcaj, arco recurvo, tiro con arco",
  },
  skiing: {
    names: "esquí, esquiar, esquiador, deportes de invierno",
    kinds: "gafas de esquí, guantes de esquí, calcetines de esquí, casco de esquí, esquí",
  },
  snowboarding: {
    names: "snowboard, hacer snow, snowboarder",
    kinds: "snowboard, gafas de nieve, guantes de snowboard, pasamontañas",
  },
  surfing: {
    names: "surf, surfear, surfista, deportes acuáticos",
    kinds: "tabla de surf, traje de neopreno, poncho de surf, surf",
  },
  paddling: {
    names: "kayak, piragüismo, canoa, paddle surf, remo",
    kinds: "kayak, bolsa estanca, chaleco salvavidas, tabla de paddle surf",
  },
  boating: {
    names: "navegación, vela, barcos, navegar, veleros, náutica",
    kinds: "velero, maqueta de barco, guantes de vela, barómetro, barco",
  },
  diving: {
    names: "buceo, bucear, submarinismo, esnórquel",
    kinds: "máscara de buceo, tubo de buceo, aletas, buceo",
  },
  beach: {
    names: "playa, ir a la playa, el mar, tomar el sol",
    kinds: "toalla de playa, bolsa de playa, sombrilla, palas de playa",
  },
  birdwatching: {
    names: "aves, pájaros, observación de aves, ornitología, búhos",
    kinds: "prismáticos, comedero para pájaros, casa para pájaros, guía de aves, pájaro",
  },
  travel: {
    names: "viajes, viajar, viajero, viajera, trotamundos",
    kinds: `organizador de maleta, almohada de viaje, funda de pasaporte, mapa para rascar, neceser, diario de viaje,
      maleta`,
  },
  picnics: {
    names: "pícnics, pícnic, comer al aire libre",
    kinds: "cesta de pícnic, manta de pícnic, bolsa nevera, pícnic",
  },
  building_blocks: {
    names: "juegos de construcción, bloques de construcción, construcciones, bloques, construir",
    kinds: "lego, bloques de construcción, juego de construcción, circuito de canicas, bloques de madera",
  },
  dolls: {
    names: "muñecas, muñeca, muñecos, jugar con muñecas",
    kinds: "muñeca, muñeco bebé, barbie, carrito de muñecas",
  },
  dollhouses: {
    names: "casas de muñecas, casa de muñecas, casitas",
    kinds: "casa de muñecas, muebles de muñecas, casa en miniatura",
  },
  plush_toys: {
    names: "peluches, peluche, ositos de peluche, animales de peluche",
    kinds: "peluche, osito de peluche, muñeco de peluche",
  },
  action_figures: {
    names: "figuras de acción, muñecos de acción, figuras",
    kinds: "figura de acción, figura articulada, set de figuras",
  },
  dress_up: {
    names: "disfraces, disfraz, disfrazarse, cosplay",
    kinds: "disfraz, capa, baúl de disfraces, pintura facial",
  },
  pretend_play: {
    names: "juego simbólico, cocinitas, jugar a las casitas, juegos de imitación",
    kinds: "cocinita, comida de juguete, maletín de médico, caja registradora",
  },
  princesses: {
    names: "princesas, princesa, cuentos de hadas",
    kinds: "princesa, vestido de princesa, tiara, castillo de princesa",
  },
  unicorns: { names: "unicornios, unicornio", kinds: "unicornio, pegaso" },
  fairies: { names: "hadas, hada, Campanilla", kinds: "hada, alas de hada, jardín de hadas" },
  mermaids: { names: "sirenas, sirena, sirenita", kinds: "sirena, cola de sirena, sirenita" },
  pirates: {
    names: "piratas, pirata, búsqueda del tesoro",
    kinds: "pirata, barco pirata, cofre del tesoro",
  },
  knights: {
    names: "caballeros, castillos, Edad Media",
    kinds: "caballero, castillo medieval, espada de madera, catapulta",
  },
  blasters: {
    names: "pistolas de juguete, lanzadores, pistolas Nerf",
    kinds: "nerf, lanzador de dardos, pistola de agua, pistola de juguete",
  },
  sensory_play: {
    names: "slime y plastilina, slime, plastilina, juguetes sensoriales",
    kinds: "slime, plastilina, arena mágica, juguete sensorial",
  },
  puppets: {
    names: "títeres, marionetas, teatro de títeres, guiñol",
    kinds: "títere, marioneta, teatro de marionetas",
  },
  baby: {
    names: "cosas de bebé, juguetes para bebés, puericultura, sonajeros",
    kinds: "sonajero, mordedor, manta de juegos, doudou, manta de bebé",
  },
  early_learning: {
    names: "juegos educativos, juguetes educativos, aprender, abecedario",
    kinds: "montessori, juego educativo, encajable, abecedario",
  },
  outdoor_play: {
    names: "jugar al aire libre, jugar fuera, parque, columpios",
    kinds: "columpio, cama elástica, juguetes de arena, pompas de jabón",
  },
  water_play: {
    names: "juegos de agua, juguetes de agua, juguetes de baño, juegos de piscina",
    kinds: "flotador, pistola de agua, juguete de baño, piscina hinchable",
  },
  toys: {
    names: "juguetes, juguete, juguetes infantiles",
    kinds: "juguete, peluche, juego de construcción, juguete de madera",
  },
  sports: {
    names: "deportes, deporte, deportista, hacer deporte",
    kinds: "balón, bolsa de deporte, botella deportiva, raqueta, reloj deportivo",
  },
  football_fan: {
    names: "fútbol, futbolista, futbolero, fútbol sala, balompié",
    kinds: "balón de fútbol, portería, camiseta de fútbol, guantes de portero, futbolín, fútbol",
  },
  american_football: {
    names: "fútbol americano, futbolista americano, supertazón",
    kinds: "fútbol americano, NFL, balón de fútbol americano, casco de fútbol americano",
  },
  basketball: {
    names: "baloncesto, básquet, básquetbol, baloncestista",
    kinds: "balón de baloncesto, canasta de baloncesto, camiseta de baloncesto, baloncesto",
  },
  baseball: {
    names: "béisbol, sóftbol, beisbolista",
    kinds: "guante de béisbol, bate de béisbol, pelota de béisbol, béisbol",
  },
  hockey: {
    names: "hockey, hockey sobre hielo, hockey hierba",
    kinds: "palo de hockey, disco de hockey, patines de hockey, hockey",
  },
  rugby: {
    names: "rugby, rugbi, rugbista",
    kinds: "balón de rugby, camiseta de rugby, botas de rugby, rugby",
  },
  cricket: { names: "críquet, cricket", kinds: "bate de críquet, pelota de críquet, críquet" },
  volleyball: {
    names: "voleibol, vóley, vóley playa, balonmano",
    kinds: "balón de voleibol, red de voleibol, voleibol, balón de balonmano",
  },
  tennis: {
    names: "tenis, tenista, jugar al tenis",
    kinds: "raqueta de tenis, pelotas de tenis, raquetero, tenis",
  },
  table_tennis: {
    names: "tenis de mesa, ping-pong, pimpón",
    kinds: "pala de ping pong, pelotas de ping pong, tenis de mesa, ping pong",
  },
  badminton: {
    names: "bádminton, jugar al bádminton",
    kinds: "raqueta de bádminton, red de bádminton, bádminton",
  },
  racket_sports: {
    names: "deportes de raqueta, pádel, squash",
    kinds: "pala de pádel, paletero, raqueta de squash, pádel",
  },
  golf: {
    names: "golf, golfista, jugar al golf",
    kinds: "bolas de golf, guante de golf, palo de golf, golf",
  },
  bowling: { names: "bolos, boliche, bowling", kinds: "bola de bolos, juego de bolos, bolos" },
  darts: { names: "dardos, jugar a los dardos", kinds: "diana, dardos, diana electrónica" },
  billiards: { names: "billar, snooker, billarista", kinds: "taco de billar, bolas de billar, billar" },
  tech: {
    names: "tecnología, gadgets, electrónica, aparatos, friki, tecnológico",
    kinds: `auriculares inalámbricos, altavoz bluetooth, reloj inteligente, batería externa, cargador inalámbrico,
      proyector, dron`,
  },
  gamer: {
    names: "videojuegos, videojuego, juegos de video, gamer, consolas, juegos de ordenador, juegos en línea",
    kinds: "auriculares gaming, mando inalámbrico, ratón gaming, teclado gaming, videojuego, consola, gamer",
  },
  retro_gaming: {
    names: "videojuegos retro, juegos retro, recreativas, juegos arcade",
    kinds: "consola retro, máquina arcade, consola portátil, pinball",
  },
  computers: {
    names: "informática, ordenadores, computadoras, informático",
    kinds: "teclado mecánico, ratón inalámbrico, soporte para portátil, hub USB, disco SSD",
  },
  coding: {
    names: "programación, programar, programador, programadora, desarrollador",
    kinds: "kit de programación, robot programable, raspberry pi, arduino, teclado mecánico",
  },
  electronics_projects: {
    names: "proyectos de electrónica, circuitos, ingeniería, ingeniero, inventos",
    kinds: "kit de electrónica, soldador, multímetro, kit de circuitos",
  },
  robots: {
    names: "robots, robot, robótica, autómatas",
    kinds: "robot, kit de robótica, robot programable, brazo robótico",
  },
  smart_home: {
    names: "domótica, hogar inteligente, casa inteligente, hogar conectado",
    kinds: "altavoz inteligente, enchufe inteligente, bombilla inteligente, robot aspirador",
  },
  phones: {
    names: "móviles, teléfonos, celulares, teléfonos móviles",
    kinds: "cargador inalámbrico, soporte para móvil, funda de móvil, batería externa",
  },
  printing_3d: {
    names: "impresión 3D, impresora 3D, modelado 3D, diseño 3D",
    kinds: "impresora 3D, lápiz 3D, filamento PLA, grabador láser",
  },
  photography: {
    names: "fotografía, fotógrafo, fotógrafa, hacer fotos, fotos, cámaras, sacar fotos, tomar fotos",
    kinds: "cámara instantánea, cámara, trípode, bolsa para cámara, impresora de fotos",
  },
  video_making: {
    names: "creación de vídeos, grabar vídeos, creador de contenido, edición de vídeo",
    kinds: "aro de luz, micrófono USB, estabilizador, cámara de acción",
  },
  drones: {
    names: "drones, dron, volar drones, cuadricópteros",
    kinds: "dron, drone, cuadricóptero, gafas FPV",
  },
  cars: {
    names: "coches, coche, automóviles, autos, carros, motor, conducir",
    kinds: "kit de limpieza de coche, cámara para coche, maqueta de coche, aspirador de coche, coche a escala",
  },
  motorsport: {
    names: "automovilismo, fórmula 1, carreras de coches, rally",
    kinds: "fórmula 1, coche de carreras, circuito de coches, volante de carreras",
  },
  motorcycles: {
    names: "motos, moto, motociclismo, motero, motocicletas",
    kinds: "guantes de moto, casco de moto, maqueta de moto, moto",
  },
  toy_cars: {
    names: "coches de juguete, cochecitos, coches en miniatura, carritos, vehículos",
    kinds: "coche de juguete, pista de coches, coche a escala, garaje de juguete",
  },
  trucks: {
    names: "camiones, excavadoras, vehículos de construcción, grúas",
    kinds: "camión, excavadora, volquete, grúa, hormigonera",
  },
  emergency_services: {
    names: "bomberos y policía, bomberos, policía, camiones de bomberos",
    kinds: "camión de bomberos, coche de policía, ambulancia, bombero",
  },
  trains: {
    names: `trenes, tren, modelismo ferroviario, ferrocarriles, maquetas de trenes, locomotoras, trenes a escala,
      trenes eléctricos`,
    kinds: "tren eléctrico, tren de madera, locomotora, circuito de tren, tren",
  },
  aviation: {
    names: "aviación, aviones, helicópteros, piloto, aeromodelismo",
    kinds: "maqueta de avión, avión, helicóptero, planeador",
  },
  rc_vehicles: {
    names: `radiocontrol, coches teledirigidos, coches de control remoto, coches radiocontrol, teledirigidos,
      control remoto`,
    kinds: "coche teledirigido, coche radiocontrol, helicóptero teledirigido, barco teledirigido",
  },
  model_building: {
    names: "modelismo, maquetas, maquetismo, modelos a escala",
    kinds: "maqueta, kit de modelismo, maqueta de madera, aerógrafo",
  },
  car_care: {
    names: "cuidado del coche, mecánica, mecánico, mantenimiento del coche",
    kinds: "kit de limpieza de coche, cera para coche, llave dinamométrica, juego de llaves de vaso",
  },
  off_roading: { names: "todoterreno, 4x4, quads", kinds: "eslinga, cabrestante, todoterreno" },
  wellness: {
    names: "bienestar, relajación, autocuidado, relajarse, salud",
    kinds: "difusor de aromas, set de spa, vela aromática, sales de baño, masajeador",
  },
  meditation: {
    names: "meditación, meditar, mindfulness, atención plena",
    kinds: "cojín de meditación, cuenco tibetano, incienso, jardín zen",
  },
  aromatherapy: {
    names: "aromaterapia, aceites esenciales, incienso",
    kinds: "aceites esenciales, difusor, quemador de incienso, incienso",
  },
  massage: {
    names: "masajes, masaje, reflexología",
    kinds: "pistola de masaje, masajeador, aceite de masaje, cojín de masaje",
  },
  sleep: {
    names: "dormir, sueño, siestas, descanso",
    kinds: "antifaz para dormir, funda de seda, manta con peso, pijama",
  },
  astrology: {
    names: "astrología, tarot, horóscopo, zodiaco, esoterismo, espiritualidad",
    kinds: "tarot, cartas oráculo, zodiaco, piedras energéticas, atrapasueños",
  },
  faith: {
    names: "fe, religión, iglesia, biblia",
    kinds: "biblia, rosario, colgante de cruz, crucifijo",
  },
};

export const padding = `el, la, los, las, un, una, de, del, al, a, en, y, o, con, para, fan, amante, aficionado,
  aficionada, jugar, hacer, ver, tocar, montar, andar, salir, ir, regalo`;

export const vagueNames = `hogar, oficina, estilo, salud, comida, comer, juegos, aprender, construir, números, pelo,
  cuero, dormir, sueño, fiestas, fe, motor, cuentas, parque, cartas, vehículos, juguetes, clima`;
