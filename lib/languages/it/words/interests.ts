import type { Words } from "../../words";

export const interests: Words["interests"] = {
  pets: {
    names: "animali domestici, animale domestico, animali da compagnia",
    kinds: "cuccia, gioco per cani, gioco per gatti, ciotola per animali",
  },
  dogs: {
    names: "cani, cane, cuccioli, cagnolini, cagnolina, cinofilia",
    kinds: "gioco per cani, cuccia per cani, guinzaglio, cane, cagnolino",
  },
  cats: {
    names: "gatti, gatto, gattini, felini, gatta, mici, gattara",
    kinds: "gioco per gatti, tiragraffi, cuccia per gatti, gatto, gattino",
  },
  horses: {
    names: "cavalli, cavallo, equitazione, andare a cavallo, ippica, pony",
    kinds: "guanti da equitazione, cavallo, pony, scuderia, equitazione",
  },
  aquariums: {
    names: "acquariofilia, acquari, pesci rossi, pesci tropicali",
    kinds: "acquario, decorazione per acquario, boccia per pesci",
  },
  small_pets: {
    names: "conigli e roditori, conigli, criceti, porcellini d'India, pappagalli",
    kinds: "coniglio, criceto, porcellino d'India, pappagallo",
  },
  reptiles: {
    names: "rettili, serpenti, lucertole, tartarughe, rane",
    kinds: "rettile, serpente, lucertola, tartaruga, rana",
  },
  wildlife: {
    names: "animali, animali selvatici, fauna, zoo, safari",
    kinds: "animali della savana, animali selvatici, elefante, leone, giraffa, panda, volpe",
  },
  ocean_life: {
    names: "animali marini, vita marina, oceano, squali, balene, delfini",
    kinds: "animali marini, squalo, balena, delfino, polpo, pinguino",
  },
  insects: {
    names: "insetti, farfalle, api, apicoltura",
    kinds: "hotel per insetti, insetti, formicaio, farfalla, ape",
  },
  farm_animals: {
    names: "fattoria, animali della fattoria, trattori, agricoltura, mucche",
    kinds: "fattoria, trattore, mucca, pecora",
  },
  dinosaurs: { names: "dinosauri, dinosauro, paleontologia", kinds: "dinosauro, tirannosauro, triceratopo" },
  beauty: {
    names: "bellezza, cosmesi, cosmetici, prodotti di bellezza",
    kinds: "cofanetto di bellezza, palette di ombretti, siero viso, rossetto, trousse",
  },
  skincare: {
    names: "cura della pelle, cura del viso, skincare, maschere viso",
    kinds: "siero viso, crema idratante, maschera viso, contorno occhi, detergente viso",
  },
  makeup: {
    names: "trucco, truccarsi, make-up, truccatrice, rossetti",
    kinds: "palette di ombretti, pennelli da trucco, rossetto, mascara, trousse",
  },
  hair_care: {
    names: "cura dei capelli, capelli, acconciature, parrucchiera",
    kinds: "asciugacapelli, piastra per capelli, arricciacapelli, maschera per capelli, spazzola per capelli",
  },
  nail_care: {
    names: "manicure, unghie, nail art, cura delle unghie",
    kinds: "smalto per unghie, set manicure, lampada per unghie, adesivi per unghie",
  },
  fragrance: {
    names: "profumi, profumo, fragranze, profumeria",
    kinds: "profumo, eau de parfum, eau de toilette, acqua di colonia",
  },
  grooming: {
    names: "cura della barba, barba, rasatura, barbiere",
    kinds: "kit barba, olio da barba, rasoio, regolabarba, pennello da barba",
  },
  bath: {
    names: "bagni e spa, spa, terme, bagni caldi, sauna",
    kinds: "bombe da bagno, sali da bagno, accappatoio, scrub corpo, set spa",
  },
  body_care: {
    names: "cura del corpo, cura della persona, cura delle mani",
    kinds: "crema corpo, crema mani, scrub corpo, balsamo labbra, bagnoschiuma",
  },
  crafts: {
    names: "hobby creativi, lavoretti, artigianato, lavori manuali, creativa, creativo",
    kinds: "kit creativo, lavoretti, mosaico, macramè",
  },
  drawing: {
    names: "disegno, disegnare, illustrazione, schizzi, disegnatore",
    kinds: "album da disegno, matite colorate, set da disegno, pennarelli, tavoletta grafica",
  },
  painting: {
    names: "pittura, dipingere, acquerello, pittore, pittrice",
    kinds: "acquerelli, colori acrilici, pennelli, cavalletto, dipingere con i numeri",
  },
  colouring: {
    names: "libri da colorare, colorare, mandala",
    kinds: "libro da colorare, matite colorate, pennarelli, pastelli a cera",
  },
  art: {
    names: "arte, artista, belle arti, musei, architettura",
    kinds: "stampa artistica, libro d'arte, set da artista, scultura",
  },
  knitting: {
    names: "lavoro a maglia, lavorare a maglia, sferruzzare, fare la maglia, lavora a maglia",
    kinds: "ferri da maglia, kit per maglia, gomitolo, porta gomitolo",
  },
  crochet: {
    names: "uncinetto, crochet, amigurumi",
    kinds: "kit uncinetto, uncinetti, amigurumi, filato di cotone",
  },
  sewing: {
    names: "cucito, cucire, sarta, patchwork, sartoria",
    kinds: "kit da cucito, macchina da cucire, forbici da sarta, scatola da cucito",
  },
  embroidery: {
    names: "ricamo, ricamare, punto croce",
    kinds: "kit da ricamo, telaio da ricamo, fili da ricamo, punto croce",
  },
  jewellery_making: {
    names: "creazione di gioielli, creare gioielli, fare braccialetti, perline, creare bigiotteria",
    kinds: "kit per braccialetti, kit di perline, kit per bigiotteria, perline",
  },
  paper_crafts: {
    names: "origami, scrapbooking, lavori di carta, adesivi",
    kinds: "carta per origami, kit scrapbooking, washi tape, adesivi",
  },
  pottery: {
    names: "ceramica, argilla, modellare, scultura, ceramista",
    kinds: "kit per ceramica, tornio da vasaio, argilla, stecche per modellare",
  },
  calligraphy: {
    names: "calligrafia, lettering, bella scrittura",
    kinds: "set da calligrafia, brush pen, pennino, ceralacca",
  },
  candle_making: {
    names: "candele fatte in casa, fare candele, fare il sapone",
    kinds: "kit per candele, kit per sapone, cera di soia",
  },
  reading: {
    names: "lettura, libri, leggere, lettore, lettrice, letteratura, romanzi, legge",
    kinds: "luce da lettura, lettore ebook, fermalibri, segnalibro, romanzo, libro",
  },
  mysteries: {
    names: "libri gialli, gialli, misteri, polizieschi, thriller, spionaggio",
    kinds: "gioco investigativo, romanzo giallo, kit da spia, detective",
  },
  writing: {
    names: "scrittura, scrivere, scrittore, scrittrice, tenere un diario",
    kinds: "taccuino, penna stilografica, diario, quaderno, penna a sfera",
  },
  stationery: {
    names: "cartoleria, cancelleria, penne, quaderni, agende",
    kinds: "penna stilografica, taccuino, astuccio, agenda, penne gel",
  },
  movies: {
    names: "cinema, film, serie TV, cinefilo, cinefila",
    kinds: "proiettore, macchina per popcorn, locandina, blu-ray",
  },
  theatre: {
    names: "teatro, musical, opera lirica, recitazione",
    kinds: "binocolo da teatro, teatro, maschera teatrale",
  },
  history: {
    names: "storia, archeologia, antica Roma, antico Egitto, mitologia",
    kinds: "libro di storia, mappa antica, Egitto, archeologia, medievale",
  },
  military: {
    names: "storia militare, esercito, carri armati, soldati",
    kinds: "modellino di carro armato, soldatini, veicolo militare",
  },
  science: {
    names: "scienza, esperimenti, chimica, fisica, biologia, scienziato, scienze",
    kinds: "kit scientifico, microscopio, piccolo chimico, esperimenti, kit per cristalli",
  },
  astronomy: {
    names: "astronomia, spazio, stelle, pianeti, astronauti, razzi, universo",
    kinds: "telescopio, planetario, sistema solare, lampada luna, mappa stellare, astronauta, razzo",
  },
  geology: {
    names: "minerali, geologia, fossili, rocce",
    kinds: "collezione di minerali, geode, fossile, metal detector",
  },
  geography: { names: "geografia, mappe, bandiere, cartografia", kinds: "mappamondo, planisfero, atlante" },
  maths: { names: "matematica, numeri, calcolo", kinds: "gioco di matematica, abaco, matematica" },
  languages: {
    names: "lingue, lingue straniere, imparare le lingue, linguistica",
    kinds: "frasario, corso di lingua, dizionario, bilingue",
  },
  collecting: {
    names: "collezionismo, collezionare, collezionista",
    kinds: "statuetta da collezione, vetrinetta, edizione da collezione, palla di neve",
  },
  coins_and_stamps: {
    names: "monete e francobolli, numismatica, filatelia, monete, francobolli",
    kinds: "album per monete, moneta commemorativa, album per francobolli",
  },
  vintage: {
    names: "vintage, rétro, antiquariato, mercatini",
    kinds: "radio rétro, poster vintage, orologio da tasca, giradischi",
  },
  humour: {
    names: "umorismo, scherzi, barzellette, comicità",
    kinds: "regalo scherzoso, libro di barzellette, scherzi",
  },
  self_improvement: {
    names: "crescita personale, autoaiuto, filosofia, psicologia",
    kinds: "diario della gratitudine, crescita personale, filosofia, psicologia",
  },
  finance: {
    names: "finanza, investimenti, economia, criptovalute",
    kinds: "libro di finanza, agenda delle spese, bitcoin, salvadanaio",
  },
  weather: { names: "meteorologia, meteo", kinds: "stazione meteo, barometro, pluviometro, banderuola" },
  coffee: {
    names: "caffè, espresso, cappuccino, barista",
    kinds: "macinacaffè, caffettiera, moka, caffè in grani, montalatte, tazzine da caffè",
  },
  tea: {
    names: "tè, tisane, infusi, matcha, tè verde",
    kinds: "teiera, selezione di tè, infusore, tè verde, servizio da tè, tè nero",
  },
  wine: {
    names: "vino, vini, enologia, degustazione di vini, prosecco, vino rosso, sommelier",
    kinds: "calici da vino, decanter, cavatappi, aeratore per vino, vino rosso, vino bianco",
  },
  beer: {
    names: "birra, birre, birra artigianale, birraio",
    kinds: "bicchieri da birra, kit per birra, boccale, apribottiglie, birra",
  },
  whisky: {
    names: "whisky, rum, cognac, grappa, distillati, liquori",
    kinds: "bicchieri da whisky, pietre da whisky, fiaschetta, whisky, grappa",
  },
  cocktails: {
    names: "cocktail, mixology, gin, gin tonic, spritz, aperitivi",
    kinds: "shaker, kit per cocktail, bicchieri da cocktail, gin",
  },
  fitness: {
    names: "fitness, palestra, allenamento, allenarsi, tenersi in forma, andare in palestra",
    kinds: "elastici fitness, manubri, kettlebell, corda per saltare, fitness tracker, borsone da palestra",
  },
  weightlifting: {
    names: "sollevamento pesi, pesi, pesistica, culturismo, bodybuilding",
    kinds: "manubri, kettlebell, bilanciere, sbarra per trazioni",
  },
  running: {
    names: "corsa, correre, running, podista, maratona, atletica, jogging, corre",
    kinds: "cintura da corsa, scarpe da corsa, orologio GPS, calze da corsa, running",
  },
  cycling: {
    names: "ciclismo, bicicletta, bici, ciclista, andare in bici, cicloturismo, mountain bike",
    kinds: "luce per bici, casco da bici, guanti da ciclismo, ciclocomputer, bicicletta",
  },
  swimming: {
    names: "nuoto, nuotare, nuotatore, nuotatrice, piscina",
    kinds: "occhialini da nuoto, cuffia da nuoto, costume da bagno, pinne, nuoto",
  },
  yoga: { names: "yoga, stretching", kinds: "tappetino yoga, mattoncino yoga, cinghia yoga, yoga" },
  pilates: { names: "pilates", kinds: "anello pilates, palla pilates, tappetino, pilates" },
  boxing: {
    names: "pugilato, boxe, pugile",
    kinds: "guantoni da boxe, sacco da boxe, fasce da boxe, boxe",
  },
  martial_arts: {
    names: "arti marziali, karate, judo, taekwondo",
    kinds: "arti marziali, karate, judogi, guanti MMA",
  },
  wrestling: { names: "wrestling, lotta libera, lottatori", kinds: "WWE, wrestling, maschera da lottatore" },
  dance: {
    names: "danza, ballo, ballare, balletto, ballerina, ballerino",
    kinds: "scarpette da danza, scarpe da ballo, tutù, body da danza, ballerina",
  },
  gymnastics: {
    names: "ginnastica, ginnasta, ginnastica artistica, ginnastica ritmica",
    kinds: "materassino da ginnastica, trave da ginnastica, body da ginnastica, ginnastica",
  },
  skateboarding: { names: "skateboard, skate, skater", kinds: "skateboard, longboard, tavola da skate" },
  skating: {
    names: "pattinaggio, pattinare, pattini, pattinaggio artistico",
    kinds: "pattini in linea, pattini da ghiaccio, pattini a rotelle, pattini",
  },
  scooters: {
    names: "monopattini, monopattino, triciclo",
    kinds: "monopattino, triciclo, cavalcabile, hoverboard",
  },
  climbing: {
    names: "arrampicata, arrampicare, scalatore, alpinismo, bouldering",
    kinds: "sacchetto per magnesite, scarpette da arrampicata, imbrago, arrampicata",
  },
  superheroes: {
    names: "supereroi, supereroe, supereroine, Avengers",
    kinds: "supereroe, batman, spider-man, avengers, marvel",
  },
  comics: { names: "fumetti, fumetto, graphic novel", kinds: "fumetto, graphic novel, manga" },
  anime: { names: "anime e manga, anime, manga", kinds: "anime, manga, ghibli, naruto" },
  fantasy: {
    names: "fantasy, Signore degli Anelli",
    kinds: "fantasy, signore degli anelli, drago, bacchetta magica",
  },
  dragons: {
    names: "draghi, drago, creature mitologiche",
    kinds: "drago, statuetta di drago, peluche drago",
  },
  science_fiction: {
    names: "fantascienza, alieni, extraterrestri",
    kinds: "fantascienza, star wars, star trek, astronave",
  },
  star_wars: { names: "Star Wars, Guerre stellari", kinds: "star wars, spada laser, darth vader" },
  harry_potter: { names: "Harry Potter, Hogwarts", kinds: "harry potter, hogwarts, grifondoro" },
  pokemon: { names: "Pokémon, carte Pokémon", kinds: "pokémon, pikachu, charizard" },
  minecraft: { names: "Minecraft", kinds: "minecraft, enderman" },
  disney: { names: "Disney, Topolino", kinds: "disney, topolino, minnie, pixar" },
  horror: {
    names: "horror, film horror, film dell'orrore, zombie, mostri, vampiri",
    kinds: "horror, zombie, vampiro, teschio",
  },
  fashion: {
    names: "moda, vestiti, abbigliamento, stile, shopping",
    kinds: "foulard di seta, borsa a tracolla, occhiali da sole, sciarpa, abito, orecchini",
  },
  jewellery: {
    names: "gioielli, gioielleria, bigiotteria, collane, orecchini",
    kinds: "collana, orecchini, bracciale, anello, ciondolo, portagioie",
  },
  watches: {
    names: "orologi, orologeria, orologio",
    kinds: "orologio da polso, porta orologi, cronografo, orologio da tasca",
  },
  bags: { names: "borse, borsette, zaini", kinds: "borsetta, borsa a tracolla, pochette, zaino" },
  shoes: {
    names: "scarpe, sneakers, calzature, stivali",
    kinds: "sneakers, stivaletti, sandali, kit per la pulizia delle scarpe",
  },
  menswear: {
    names: "moda maschile, moda uomo, cravatte",
    kinds: "gemelli da polso, cravatta, papillon, cintura in pelle, portafoglio",
  },
  leather_goods: {
    names: "pelletteria, cuoio, articoli in pelle",
    kinds: "portafoglio in pelle, portacarte, cintura in pelle, borsa in pelle",
  },
  hats_and_scarves: {
    names: "cappelli e sciarpe, cappelli, sciarpe, berretti",
    kinds: "berretto, sciarpa, cappellino, cappello",
  },
  sunglasses: {
    names: "occhiali da sole",
    kinds: "occhiali da sole, custodia per occhiali, occhiali polarizzati",
  },
  casual_wear: {
    names: "streetwear, abbigliamento casual, magliette, felpe",
    kinds: "felpa, maglietta, giacca di jeans, cappellino",
  },
  cooking: {
    names: "cucina, cucinare, cuoco, cuoca, chef, ricette, fornelli",
    kinds: `coltello da chef, libro di cucina, padella, tagliere, set di spezie, grembiule, mortaio, utensili da
      cucina`,
  },
  baking: {
    names: "pasticceria, fare dolci, fare torte, preparare dolci, pasticciere, pasticciera, torte, cake design",
    kinds: "tortiera, mattarello, formine per biscotti, sac à poche, stampo per dolci",
  },
  bread_baking: {
    names: "pane fatto in casa, fare il pane, lievito madre, panificazione",
    kinds: "cestino da lievitazione, lievito madre, stampo per pane, macchina del pane, coltello da pane",
  },
  barbecue: {
    names: "barbecue, grigliate, grigliare, griglia",
    kinds: "utensili da barbecue, termometro per carne, spiedini, griglia, barbecue",
  },
  gourmet: {
    names: "gastronomia, gourmet, buona tavola, buon cibo, mangiare, buongustaio, buongustaia, cibo",
    kinds: "cesto gastronomico, olio extravergine, aceto balsamico, miele, confettura",
  },
  chocolate: {
    names: "cioccolato, cioccolata, cioccolatini, cacao",
    kinds: "cioccolatini, tavoletta di cioccolato, praline, cioccolata calda, cioccolato fondente",
  },
  sweets: {
    names: "dolci, dolciumi, caramelle, goloso, golosa, dessert",
    kinds: "caramelle, biscotti, torrone, dolciumi, confetti",
  },
  cheese: {
    names: "formaggi, formaggio, salumi",
    kinds: "tagliere per formaggi, coltelli da formaggio, fonduta, formaggio",
  },
  spicy_food: {
    names: "cucina piccante, piccante, spezie, peperoncino",
    kinds: "salsa piccante, set di spezie, peperoncino, olio piccante",
  },
  italian_food: {
    names: "cucina italiana, pizza, pasta, pasta fresca",
    kinds: "macchina per la pasta, pietra per pizza, rotella per pizza, olio extravergine",
  },
  asian_food: {
    names: "cucina asiatica, sushi, cucina giapponese, ramen",
    kinds: "kit per sushi, bacchette giapponesi, ciotola per ramen, wok, vaporiera",
  },
  healthy_eating: {
    names: "alimentazione sana, mangiare sano, nutrizione, frullati, cucina vegana",
    kinds: "frullatore, estrattore di succo, spiralizzatore, germogliatore, frutta essiccata",
  },
  preserving: {
    names: "conserve e funghi, conserve, funghi, sottaceti",
    kinds: "vasetti per conserve, essiccatore, coltello da funghi, kit per coltivare funghi",
  },
  board_games: {
    names: "giochi da tavolo, gioco da tavolo, giochi di società, giochi in scatola, giochi di strategia, giochi",
    kinds: `gioco da tavolo, gioco di società, gioco di strategia, gioco cooperativo, gioco di dadi, gioco di
      carte, domino`,
  },
  card_games: {
    names: "giochi di carte, gioco di carte, giocare a carte, burraco, briscola",
    kinds: "gioco di carte, mazzo di carte, carte da gioco, mescolatore di carte",
  },
  chess: {
    names: "scacchi, scacchista, giocare a scacchi, dama",
    kinds: "scacchiera, scacchi, orologio per scacchi",
  },
  jigsaw_puzzles: { names: "puzzle, fare puzzle", kinds: "puzzle, puzzle 3D, tappetino per puzzle" },
  brain_teasers: {
    names: "rompicapo, enigmistica, giochi di logica, cruciverba, sudoku, cubo di Rubik, enigmi, indovinelli",
    kinds: "rompicapo, gioco di logica, cubo magico, sudoku, escape room",
  },
  tabletop_rpg: {
    names: "giochi di ruolo, gioco di ruolo, giochi di ruolo da tavolo, GdR",
    kinds: "gioco di ruolo, dadi poliedrici, set di dadi, torre per dadi",
  },
  wargaming: {
    names: "giochi di miniature, wargame, dipingere miniature, miniature",
    kinds: "gioco di miniature, warhammer, wargame, colori per miniature",
  },
  trading_cards: {
    names: "carte collezionabili, giochi di carte collezionabili, figurine",
    kinds: "carte collezionabili, bustine di carte, album di figurine, porta mazzo",
  },
  poker: {
    names: "poker, casinò, giocatore di poker",
    kinds: "valigetta da poker, fiches, tappeto da poker, mazzo di carte",
  },
  trivia: {
    names: "quiz, giochi a quiz, cultura generale",
    kinds: "gioco a quiz, trivial, quiz, libro di curiosità",
  },
  party_games: {
    names: "giochi di gruppo, party game, feste, giochi per feste",
    kinds: "party game, gioco dei mimi, gioco di gruppo, tombola",
  },
  magic_tricks: {
    names: "giochi di prestigio, trucchi di magia, magia, illusionismo, prestigiatore",
    kinds: "scatola di magia, trucchi di magia, kit di magia, mazzo truccato",
  },
  juggling: {
    names: "giocoleria, giocoliere, circo, yo-yo",
    kinds: "palline da giocoliere, diablo, yo-yo, monociclo",
  },
  lawn_games: {
    names: "giochi da giardino, bocce, giochi all'aperto",
    kinds: "bocce, croquet, frisbee, lancio degli anelli",
  },
  kites: { names: "aquiloni, aquilone", kinds: "aquilone, aquilone acrobatico" },
  home_decor: {
    names: "arredamento, arredare, design d'interni, casa, decorazione della casa",
    kinds: "vaso decorativo, cuscino, cornice, lampada da tavolo, portacandele, quadro",
  },
  candles: {
    names: "candele, candele profumate",
    kinds: "candela profumata, portacandele, candela di soia, candela",
  },
  cozy: {
    names: "serate in casa, stare a casa, pantofolaio, pantofolaia, divano e coperta, comodità",
    kinds: "plaid, coperta, pantofole, borsa dell'acqua calda, vestaglia, calze di lana",
  },
  gardening: {
    names: "giardinaggio, giardino, giardiniere, orto, orticoltura, pollice verde",
    kinds: `attrezzi da giardino, guanti da giardinaggio, forbici da potatura, annaffiatoio, semi, kit di
      coltivazione, fioriera`,
  },
  houseplants: {
    names: "piante, piante da appartamento, piante grasse, cactus, bonsai",
    kinds: "portavaso, terrario, pianta da appartamento, bonsai, annaffiatoio",
  },
  flowers: {
    names: "fiori, composizioni floreali, rose, orchidee",
    kinds: "mazzo di fiori, vaso per fiori, fiori secchi, rosa stabilizzata",
  },
  diy: {
    names: "fai da te, bricolage, attrezzi, ristrutturare, riparazioni",
    kinds: "trapano, cassetta degli attrezzi, cacciaviti, livella laser, set di attrezzi",
  },
  woodworking: {
    names: "falegnameria, lavorare il legno, intaglio, falegname",
    kinds: "scalpelli, sgorbie, pialla, pirografo",
  },
  entertaining: {
    names: "cene con gli amici, ricevere ospiti, avere ospiti, stoviglie",
    kinds: "tagliere da portata, vassoio, sottobicchieri, caraffa, insalatiera",
  },
  office: {
    names: "ufficio, lavoro da casa, smart working, organizzazione, produttività",
    kinds: "organizer da scrivania, lampada da scrivania, agenda, portapenne",
  },
  sustainability: {
    names: "sostenibilità, ecologia, zero sprechi, ambiente",
    kinds: "borraccia, borse riutilizzabili, involucri in cera d'api, shampoo solido",
  },
  patio: {
    names: "terrazzi e balconi, terrazzo, balcone, veranda",
    kinds: "amaca, braciere, luci solari, scacciapensieri da giardino, statua da giardino",
  },
  tidying: {
    names: "ordine in casa, riordinare, pulizie, minimalismo",
    kinds: "cesto portaoggetti, organizer per cassetti, etichettatrice, robot aspirapolvere",
  },
  metalworking: {
    names: "lavorazione dei metalli, saldatura, forgiatura, fabbro",
    kinds: "maschera da saldatura, smerigliatrice, morsa da banco, calibro",
  },
  parenting: {
    names: "genitorialità, maternità, neogenitori, neomamma, neopapà",
    kinds: "album nascita, borsa fasciatoio, marsupio porta bebè, cuscino allattamento",
  },
  music: {
    names: "musica, concerti, ascoltare musica, festival, jazz",
    kinds: "cassa bluetooth, cuffie, giradischi, carillon, strumento musicale",
  },
  audio: {
    names: "alta fedeltà, audiofilo, hi-fi, podcast, audiolibri",
    kinds: "cuffie, altoparlante, soundbar, amplificatore",
  },
  vinyl: {
    names: "vinili, dischi in vinile, dischi",
    kinds: "giradischi, disco in vinile, kit di pulizia per vinili",
  },
  instruments: {
    names: "strumenti musicali, suonare, fare musica, musicista",
    kinds: "strumento musicale, ukulele, xilofono, armonica, tastiera musicale, chitarra",
  },
  guitar: {
    names: "chitarra, chitarrista, ukulele, suonare la chitarra",
    kinds: "plettri, tracolla per chitarra, capotasto, accordatore, chitarra, ukulele",
  },
  piano: {
    names: "pianoforte, pianista, suonare il piano, suonare il pianoforte",
    kinds: "pianoforte, tastiera musicale, metronomo, spartiti",
  },
  drums: {
    names: "percussioni, batteria, batterista, tamburi",
    kinds: "bacchette per batteria, batteria elettronica, cajón, tamburo",
  },
  orchestral: {
    names: "archi e fiati, violino, violoncello, flauto, sassofono, tromba",
    kinds: "violino, leggio, metronomo, flauto, sassofono",
  },
  singing: {
    names: "canto, cantare, karaoke, cantante, coro",
    kinds: "microfono karaoke, karaoke, microfono",
  },
  music_production: {
    names: "produzione musicale, fare il DJ, musica elettronica",
    kinds: "controller MIDI, console DJ, scheda audio, cuffie da studio",
  },
  outdoors: {
    names: "vita all'aperto, aria aperta, natura, avventura",
    kinds: "amaca, binocolo, torcia frontale, thermos, bussola",
  },
  hiking: {
    names: "escursionismo, escursioni, trekking, montagna, camminate, camminare, escursionista",
    kinds: "zaino da trekking, bastoncini da trekking, torcia frontale, borraccia, trekking",
  },
  camping: {
    names: "campeggio, campeggiare, campeggiatore, camper",
    kinds: "tenda da campeggio, sacco a pelo, lanterna da campeggio, fornelletto, amaca, campeggio",
  },
  survival: {
    names: "sopravvivenza, bushcraft, coltellini",
    kinds: "kit di sopravvivenza, coltellino, multiuso tascabile, acciarino",
  },
  fishing: {
    names: "pesca, pescare, pescatore, pesca a mosca",
    kinds: "canna da pesca, mulinello, esche artificiali, cassetta da pesca",
  },
  hunting: {
    names: "caccia, cacciare, cacciatore, tiro a volo",
    kinds: "coltello da caccia, fototrappola, binocolo, caccia",
  },
  archery: {
    names: "tiro con l'arco, arciere, arco e frecce",
    kinds: "arco e frecce, faretra, arco ricurvo, tiro con l'arco",
  },
  skiing: {
    names: "sci, sciare, sciatore, sciatrice, sport invernali",
    kinds: "maschera da sci, guanti da sci, calze da sci, casco da sci, sci",
  },
  snowboarding: {
    names: "snowboard, snowboarder",
    kinds: "snowboard, maschera da neve, guanti da snowboard, passamontagna",
  },
  surfing: {
    names: "surf, surfista, windsurf, sport acquatici",
    kinds: "tavola da surf, muta da surf, poncho da surf, surf",
  },
  paddling: {
    names: "kayak, canoa, canottaggio, SUP",
    kinds: "kayak, sacca stagna, giubbotto salvagente, tavola da SUP",
  },
  boating: {
    names: "nautica, vela, barche, barca a vela, velista",
    kinds: "veliero, modellino di barca, guanti da vela, barometro, barca",
  },
  diving: {
    names: "immersioni, subacquea, sub, snorkeling",
    kinds: "maschera subacquea, boccaglio, pinne, snorkeling",
  },
  beach: {
    names: "mare, spiaggia, andare al mare, prendere il sole",
    kinds: "telo mare, borsa mare, ombrellone, racchettoni",
  },
  birdwatching: {
    names: "birdwatching, uccelli, ornitologia, gufi",
    kinds: "binocolo, mangiatoia per uccelli, casetta per uccelli, guida agli uccelli, uccello",
  },
  travel: {
    names: "viaggi, viaggiare, viaggiatore, viaggiatrice, giramondo",
    kinds: `organizer per valigia, cuscino da viaggio, porta passaporto, mappa da grattare, beauty case, diario di
      viaggio, valigia`,
  },
  picnics: {
    names: "picnic, scampagnate",
    kinds: "cestino da picnic, coperta da picnic, borsa termica, picnic",
  },
  building_blocks: {
    names: "costruzioni, mattoncini, giochi di costruzione, costruire",
    kinds: "lego, mattoncini, costruzioni, pista per biglie, cubi di legno",
  },
  dolls: {
    names: "bambole, bambola, bambolotti",
    kinds: "bambola, bambolotto, barbie, passeggino per bambole",
  },
  dollhouses: {
    names: "case delle bambole, casa delle bambole",
    kinds: "casa delle bambole, mobili per bambole, casa in miniatura",
  },
  plush_toys: { names: "peluche, pupazzi, orsacchiotti", kinds: "peluche, orsacchiotto, pupazzo" },
  action_figures: {
    names: "action figure, personaggi giocattolo",
    kinds: "action figure, personaggio snodato, set di personaggi",
  },
  dress_up: {
    names: "travestimenti, travestirsi, costumi di carnevale, cosplay",
    kinds: "costume di carnevale, travestimento, mantello, truccabimbi",
  },
  pretend_play: {
    names: "giochi di imitazione, gioco simbolico, fare finta",
    kinds: "cucina giocattolo, cibo giocattolo, valigetta del dottore, registratore di cassa",
  },
  princesses: {
    names: "principesse, principessa, fiabe",
    kinds: "principessa, vestito da principessa, diadema, castello delle principesse",
  },
  unicorns: { names: "unicorni, unicorno", kinds: "unicorno, pegaso" },
  fairies: { names: "fate, fatine, Trilli", kinds: "fatina, ali da fata, giardino delle fate" },
  mermaids: { names: "sirene, sirena, sirenetta", kinds: "sirena, coda da sirena, sirenetta" },
  pirates: { names: "pirati, pirata, caccia al tesoro", kinds: "pirata, nave dei pirati, forziere" },
  knights: {
    names: "cavalieri, castelli, Medioevo",
    kinds: "cavaliere, castello medievale, spada di legno, catapulta",
  },
  blasters: {
    names: "pistole giocattolo, Nerf, blaster",
    kinds: "nerf, lanciadardi, pistola ad acqua, pistola giocattolo",
  },
  sensory_play: {
    names: "slime e plastilina, slime, plastilina, pongo, giochi sensoriali",
    kinds: "slime, pasta da modellare, sabbia cinetica, gioco sensoriale",
  },
  puppets: { names: "burattini, marionette, teatrino", kinds: "burattino, marionetta, teatrino" },
  baby: {
    names: "prima infanzia, giochi per neonati, puericultura, sonagli",
    kinds: "sonaglio, massaggiagengive, palestrina, doudou, copertina per neonato",
  },
  early_learning: {
    names: "giochi educativi, giocattoli educativi, imparare, alfabeto",
    kinds: "montessori, gioco educativo, gioco a incastro, alfabeto",
  },
  outdoor_play: {
    names: "gioco libero all'aperto, giocare all'aperto, giocare fuori, parco giochi, altalene",
    kinds: "altalena, tappeto elastico, giochi da sabbia, bolle di sapone",
  },
  water_play: {
    names: "giochi d'acqua, giochi da bagno, giochi da piscina",
    kinds: "ciambella gonfiabile, pistola ad acqua, gioco da bagno, piscina gonfiabile",
  },
  toys: {
    names: "giocattoli, giocattolo",
    kinds: "giocattolo, peluche, costruzioni, giocattolo in legno",
  },
  sports: {
    names: "sport, sportivo, sportiva, fare sport",
    kinds: "pallone, borsone sportivo, borraccia sportiva, racchetta, orologio sportivo",
  },
  football_fan: {
    names: "calcio, calciatore, calciatrice, calcetto, giocare a pallone, fantacalcio",
    kinds: "pallone da calcio, porta da calcio, maglia da calcio, guanti da portiere, calcio balilla, calcio",
  },
  american_football: {
    names: "football americano, Super Bowl",
    kinds: "football americano, NFL, pallone da football, casco da football",
  },
  basketball: {
    names: "basket, pallacanestro, cestista",
    kinds: "pallone da basket, canestro, canotta da basket, basket",
  },
  baseball: {
    names: "baseball, softball",
    kinds: "guantone da baseball, mazza da baseball, palla da baseball, baseball",
  },
  hockey: {
    names: "hockey, hockey su ghiaccio, hockey su prato",
    kinds: "bastone da hockey, disco da hockey, pattini da hockey, hockey",
  },
  rugby: { names: "rugby, rugbista", kinds: "pallone da rugby, maglia da rugby, rugby" },
  cricket: { names: "cricket", kinds: "mazza da cricket, palla da cricket, cricket" },
  volleyball: {
    names: "pallavolo, volley, beach volley, pallavolista, pallamano",
    kinds: "pallone da pallavolo, rete da pallavolo, pallavolo, volley",
  },
  tennis: {
    names: "tennis, tennista, giocare a tennis",
    kinds: "racchetta da tennis, palline da tennis, borsa da tennis, tennis",
  },
  table_tennis: {
    names: "ping pong, tennistavolo, tennis da tavolo",
    kinds: "racchetta da ping pong, palline da ping pong, ping pong",
  },
  badminton: { names: "badminton, volano", kinds: "racchetta da badminton, rete da badminton, badminton" },
  racket_sports: {
    names: "sport di racchetta, padel, squash",
    kinds: "racchetta da padel, borsa da padel, racchetta da squash, padel",
  },
  golf: {
    names: "golf, golfista, giocare a golf",
    kinds: "palline da golf, guanto da golf, mazza da golf, golf",
  },
  bowling: { names: "bowling, birilli", kinds: "palla da bowling, birilli, bowling" },
  darts: {
    names: "freccette, giocare a freccette",
    kinds: "bersaglio per freccette, freccette, bersaglio elettronico",
  },
  billiards: { names: "biliardo, snooker", kinds: "stecca da biliardo, palle da biliardo, biliardo" },
  tech: {
    names: "tecnologia, gadget, elettronica, tecnologico, nerd",
    kinds: "auricolari wireless, cassa bluetooth, smartwatch, power bank, caricatore wireless, proiettore, drone",
  },
  gamer: {
    names: "videogiochi, videogioco, gamer, gaming, console, giochi online",
    kinds: "cuffie da gaming, controller wireless, mouse da gaming, tastiera da gaming, videogioco, console, gaming",
  },
  retro_gaming: {
    names: "retrogaming, videogiochi rétro, giochi arcade, sala giochi",
    kinds: "console rétro, cabinato arcade, console portatile, flipper",
  },
  computers: {
    names: "informatica, computer, informatico",
    kinds: "tastiera meccanica, mouse wireless, supporto per portatile, hub USB, disco SSD",
  },
  coding: {
    names: "programmazione, programmare, programmatore, programmatrice, sviluppatore, coding",
    kinds: "kit di programmazione, robot programmabile, raspberry pi, arduino, tastiera meccanica",
  },
  electronics_projects: {
    names: "progetti di elettronica, circuiti, ingegneria, ingegnere, invenzioni",
    kinds: "kit di elettronica, saldatore, multimetro, kit di circuiti",
  },
  robots: {
    names: "robot, robotica, automi",
    kinds: "robot, kit di robotica, robot programmabile, braccio robotico",
  },
  smart_home: {
    names: "domotica, casa intelligente, smart home",
    kinds: "altoparlante intelligente, presa smart, lampadina smart, robot aspirapolvere",
  },
  phones: {
    names: "smartphone, cellulari, telefonini",
    kinds: "caricatore wireless, supporto per smartphone, cover per smartphone, power bank",
  },
  printing_3d: {
    names: "stampa 3D, stampante 3D, modellazione 3D",
    kinds: "stampante 3D, penna 3D, filamento PLA, incisore laser",
  },
  photography: {
    names: "fotografia, fotografo, fotografa, fotografare, fare foto, foto, macchine fotografiche",
    kinds: `fotocamera istantanea, fotocamera, macchina fotografica, treppiede, borsa fotografica, stampante
      fotografica`,
  },
  video_making: {
    names: "videomaking, fare video, girare video, montaggio video, youtuber",
    kinds: "luce ad anello, microfono USB, stabilizzatore, action cam",
  },
  drones: { names: "droni, drone, quadricotteri", kinds: "drone, quadricottero, visore FPV" },
  cars: {
    names: "automobili, auto, macchine, motori, guidare",
    kinds: "kit di pulizia auto, dash cam, modellino auto, aspirapolvere per auto, auto in scala",
  },
  motorsport: {
    names: "automobilismo, Formula 1, corse automobilistiche, rally",
    kinds: "formula 1, auto da corsa, pista elettrica, volante da corsa",
  },
  motorcycles: {
    names: "moto, motociclismo, motociclista, motociclette",
    kinds: "guanti da moto, casco da moto, modellino moto, moto",
  },
  toy_cars: {
    names: "macchinine, automobiline, veicoli",
    kinds: "macchinina, pista per macchinine, auto in scala, garage giocattolo",
  },
  trucks: {
    names: "camion, ruspe, scavatrici, mezzi da cantiere, gru",
    kinds: "camion, ruspa, escavatore, gru, betoniera",
  },
  emergency_services: {
    names: "pompieri e polizia, pompieri, vigili del fuoco, polizia",
    kinds: "camion dei pompieri, auto della polizia, ambulanza, pompiere",
  },
  trains: {
    names: "treni, trenini, modellismo ferroviario, ferrovie, locomotive",
    kinds: "trenino elettrico, trenino in legno, locomotiva, trenino, treno",
  },
  aviation: {
    names: "aviazione, aerei, aeroplani, elicotteri, pilota, aeromodellismo",
    kinds: "modellino di aereo, aereo, elicottero, aliante",
  },
  rc_vehicles: {
    names: "modelli radiocomandati, macchine telecomandate, auto radiocomandate, radiocomando",
    kinds: "auto radiocomandata, macchina telecomandata, elicottero radiocomandato, barca radiocomandata",
  },
  model_building: {
    names: "modellismo, modellini, modelli in scala",
    kinds: "modellino, kit di modellismo, modellino in legno, aerografo",
  },
  car_care: {
    names: "cura dell'auto, meccanica, meccanico, manutenzione dell'auto",
    kinds: "kit di pulizia auto, cera per auto, chiave dinamometrica, chiavi a bussola",
  },
  off_roading: { names: "fuoristrada, 4x4, quad", kinds: "cinghia da traino, verricello, fuoristrada" },
  wellness: {
    names: "benessere, relax, rilassarsi, cura di sé, salute",
    kinds: "diffusore di aromi, set spa, candela profumata, sali da bagno, massaggiatore",
  },
  meditation: {
    names: "meditazione, meditare, mindfulness",
    kinds: "cuscino da meditazione, campana tibetana, incenso, giardino zen",
  },
  aromatherapy: {
    names: "aromaterapia, oli essenziali, incenso",
    kinds: "oli essenziali, diffusore, porta incenso, incenso",
  },
  massage: {
    names: "massaggi, massaggio, riflessologia",
    kinds: "pistola massaggiante, massaggiatore, olio da massaggio, cuscino massaggiante",
  },
  sleep: {
    names: "sonno, dormire, pisolini, riposo",
    kinds: "mascherina per dormire, federa di seta, coperta ponderata, pigiama",
  },
  astrology: {
    names: "astrologia, tarocchi, oroscopo, zodiaco, esoterismo, spiritualità",
    kinds: "tarocchi, carte oracolo, zodiaco, cristalli, acchiappasogni",
  },
  faith: {
    names: "religione, fede, chiesa, Bibbia",
    kinds: "bibbia, rosario, ciondolo a croce, crocifisso",
  },
};

export const padding = `il, lo, la, i, gli, le, l, un, una, di, d, da, del, della, dei, delle, a, al, alla, in, e, o,
  con, per, fan, amante, appassionato, appassionata, tifoso, giocare, fare, guardare, andare, regalo, regali`;

export const vagueNames = `casa, ufficio, stile, salute, cibo, mangiare, giochi, imparare, costruire, numeri, capelli,
  cuoio, dormire, sonno, riposo, feste, fede, veicoli, giocattoli, macchine, spazio, ambiente, batteria, dama, fate,
  legge, vestiti, attrezzi, pesi, gialli, organizzazione`;
