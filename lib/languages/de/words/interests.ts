import type { Words } from "../../words";

export const interests: Words["interests"] = {
  pets: {
    names: "Haustiere, Haustier, Tierhalter",
    kinds: "Haustierbett, Hundespielzeug, Katzenspielzeug, Trinkbrunnen",
  },
  dogs: {
    names: "Hunde, Hund, Welpen, Hundebesitzer, Hundefreund",
    kinds: "Hundespielzeug, Hundebett, Hundeleine, Hund, Welpe",
  },
  cats: {
    names: "Katzen, Katze, Kätzchen, Kater, Katzenfreund",
    kinds: "Katzenspielzeug, Kratzbaum, Katzenbett, Katze, Kätzchen",
  },
  horses: {
    names: "Pferde, Reiten, Ponys, Reitsport, Reiterin, reitet",
    kinds: "Putzkasten, Reithandschuhe, Pferdestall, Pferd, Pony",
  },
  aquariums: {
    names: "Aquaristik, Aquarien, Aquarium, Zierfische",
    kinds: "Aquarium, Aquariumdeko, Aquarienpflanzen",
  },
  small_pets: {
    names: "Kleintiere, Kaninchen, Hasen, Hamster, Meerschweinchen, Papageien",
    kinds: "Kaninchen, Hase, Hamster, Meerschweinchen, Papagei",
  },
  reptiles: {
    names: "Reptilien, Schlangen, Echsen, Schildkröten, Frösche",
    kinds: "Reptil, Schlange, Eidechse, Schildkröte, Frosch",
  },
  wildlife: {
    names: "Tiere, Wildtiere, wilde Tiere, Zoo, Safari, Tierwelt, tierlieb",
    kinds: "Tierfiguren, Wildtiere, Elefant, Löwe, Giraffe, Panda, Fuchs",
  },
  ocean_life: {
    names: "Meerestiere, Unterwasserwelt, Ozean, Haie, Wale, Delfine",
    kinds: "Meerestiere, Hai, Wal, Delfin, Oktopus, Pinguin",
  },
  insects: {
    names: "Insekten, Käfer, Schmetterlinge, Bienen, Imkern",
    kinds: "Insektenhotel, Becherlupe, Insekten, Schmetterling, Biene",
  },
  farm_animals: {
    names: "Bauernhof, Bauernhoftiere, Traktoren, Landwirtschaft, Trecker",
    kinds: "Bauernhof, Traktor, Kuh, Schaf",
  },
  dinosaurs: {
    names: "Dinosaurier, Dinos, Saurier, Urzeit",
    kinds: "Dinosaurier, Dino, Tyrannosaurus, Triceratops",
  },
  beauty: {
    names: "Beauty, Kosmetik, Schönheitspflege",
    kinds: "Kosmetikset, Lidschattenpalette, Gesichtsserum, Lippenstift, Kosmetiktasche",
  },
  skincare: {
    names: "Hautpflege, Gesichtspflege, Skincare, Gesichtsmasken",
    kinds: "Gesichtsserum, Gesichtscreme, Gesichtsmaske, Feuchtigkeitscreme, Augencreme, Pflegeset",
  },
  makeup: {
    names: "Make-up, Schminken, Schminke, Makeup",
    kinds: "Lidschatten, Pinselset, Lippenstift, Wimperntusche, Schminkspiegel, Schminkset",
  },
  hair_care: {
    names: "Haarpflege, Haarstyling, Frisuren, Haare",
    kinds: "Haartrockner, Glätteisen, Lockenstab, Haarmaske, Haarbürste, Haaröl",
  },
  nail_care: {
    names: "Nageldesign, Maniküre, Nägel, Nagelpflege, Nagellack, Nägel lackieren",
    kinds: "Nagellack, Maniküre-Set, Nagellampe, Nagelsticker",
  },
  fragrance: {
    names: "Parfüm, Parfum, Düfte, Duft",
    kinds: "Eau de Parfum, Eau de Toilette, Parfüm, Duftset",
  },
  grooming: {
    names: "Bartpflege, Bart, Rasur, Rasieren, Herrenpflege",
    kinds: "Bartpflege-Set, Bartöl, Rasierhobel, Barttrimmer, Rasierpinsel",
  },
  bath: {
    names: "Baden und Spa, Baden, Spa, Sauna, Schaumbad",
    kinds: "Badebomben, Badesalz, Bademantel, Körperpeeling, Saunatuch, Badeset",
  },
  body_care: {
    names: "Körperpflege, Handpflege, Naturkosmetik, Lippenpflege",
    kinds: "Bodylotion, Handcreme, Körperbutter, Lippenbalsam, Duschgel, Seife",
  },
  crafts: {
    names: "Basteln, Handarbeit, bastelt, Kreativität, Kunsthandwerk, kreativ",
    kinds: "Bastelset, Kreativset, Bastelkoffer, Makramee, Mosaik",
  },
  drawing: {
    names: "Zeichnen, zeichnet, Skizzieren, Illustration",
    kinds: "Skizzenbuch, Buntstifte, Zeichenset, Marker, Grafiktablett, Filzstifte",
  },
  painting: {
    names: "Malen, Malerei, malt, Aquarell, Aquarellmalerei",
    kinds:
      "Aquarellfarben, Acrylfarben, Pinselset, Staffelei, Malen nach Zahlen, Malset, Fingerfarben, Wachsmalstifte, Wasserfarben",
  },
  colouring: { names: "Ausmalen, Malbücher, Mandalas", kinds: "Malbuch, Ausmalbuch, Buntstifte, Filzstifte" },
  art: {
    names: "Kunst, Künstler, Künstlerin, Museen, Architektur",
    kinds: "Kunstdruck, Kunstbuch, Künstlerset, Skizzenbuch, Skulptur",
  },
  knitting: {
    names: "Stricken, strickt, Wolle, Weben",
    kinds: "Stricknadeln, Strickset, Garnschale, Strickgarn, Strickbuch",
  },
  crochet: {
    names: "Häkeln, häkelt, Amigurumi, Makramee",
    kinds: "Häkelset, Häkelnadeln, Amigurumi, Häkelgarn",
  },
  sewing: {
    names: "Nähen, näht, Schneidern, Quilten",
    kinds: "Nähset, Nähmaschine, Stoffschere, Nähkästchen",
  },
  embroidery: {
    names: "Sticken, Stickerei, Kreuzstich, stickt",
    kinds: "Stickset, Stickrahmen, Stickgarn, Kreuzstich",
  },
  jewellery_making: {
    names: "Schmuckbasteln, Schmuck basteln, Schmuckherstellung, Perlen, Schmuck selber machen",
    kinds: "Perlenset, Schmuckbastelset, Bügelperlen, Armband-Set",
  },
  paper_crafts: {
    names: "Papierbasteln, Scrapbooking, Origami, Sticker",
    kinds: "Origamipapier, Scrapbook, Washi Tape, Stempelset, Stickerbuch",
  },
  pottery: {
    names: "Töpfern, Keramik, töpfert, Modellieren, Bildhauerei",
    kinds: "Töpferset, Töpferscheibe, Modelliermasse, Modellierwerkzeug",
  },
  calligraphy: {
    names: "Kalligrafie, Kalligraphie, Handlettering",
    kinds: "Kalligrafie-Set, Brush Pens, Schreibfeder, Siegelwachs",
  },
  candle_making: {
    names: "Kerzengießen, Seifenherstellung, Kerzen machen",
    kinds: "Kerzen-Set zum Selbermachen, Seifen-Gießset, Sojawachs",
  },
  reading: {
    names: "Lesen, Bücher, liest, Leseratte, Literatur, Bücherwurm, Romane",
    kinds: "Leselampe, E-Reader, Buchstützen, Lesezeichen, Roman, Buchhülle, Buch",
  },
  mysteries: {
    names: "Krimis, Thriller, Detektive, Spione",
    kinds: "Krimi, Krimispiel, Krimidinner, Detektivset",
  },
  writing: {
    names: "Schreiben, schreibt, Tagebuch, Autorin, Journaling",
    kinds: "Notizbuch, Füller, Tagebuch, Füllfederhalter, Kugelschreiber",
  },
  stationery: {
    names: "Schreibwaren, Stifte, Notizbücher, Papeterie",
    kinds: "Füller, Notizbuch, Federmäppchen, Planer, Gelstifte",
  },
  movies: {
    names: "Filme, Kino, Serien, Filmfan, Fernsehen",
    kinds: "Beamer, Popcornmaschine, Filmposter, Blu-ray, Filmquiz",
  },
  theatre: { names: "Theater, Musicals, Oper, Schauspiel", kinds: "Opernglas, Theater, Musical" },
  history: {
    names: "Geschichte, Archäologie, Antike, Historiker, Mythologie",
    kinds: "Geschichtsbuch, historische Karte, Ägypten, Archäologie, Mittelalter",
  },
  military: {
    names: "Militärgeschichte, Militär, Panzer, Soldaten",
    kinds: "Panzermodell, Spielzeugsoldaten, Militärfahrzeug, Panzer",
  },
  science: {
    names: "Wissenschaft, Experimente, Naturwissenschaften, Chemie, Physik, Forschen, Experimentieren, Biologie",
    kinds: "Experimentierkasten, Mikroskop, Chemiebaukasten, Kristalle züchten, Forscherset",
  },
  astronomy: {
    names: "Astronomie, Weltraum, Sterne, Weltall, Planeten, Raumfahrt, Sternegucken",
    kinds: "Teleskop, Planetarium, Sonnensystem, Mondlampe, Sternkarte, Astronaut, Rakete",
  },
  geology: {
    names: "Mineralien, Geologie, Fossilien, Steine",
    kinds: "Mineraliensammlung, Geode, Fossil, Metalldetektor",
  },
  geography: { names: "Geografie, Geographie, Landkarten, Erdkunde", kinds: "Globus, Weltkarte, Atlas" },
  maths: { names: "Mathematik, Mathe, Rechnen, Zahlen", kinds: "Rechenspiel, Abakus, Mathe" },
  languages: {
    names: "Sprachen, Fremdsprachen, Sprachenlernen",
    kinds: "Sprachführer, Sprachkurs, Wörterbuch, Vokabelkarten",
  },
  collecting: {
    names: "Sammeln, Sammler, Sammlerstücke, Sammelfiguren",
    kinds: "Sammelfigur, Vitrine, Sammleredition, Schneekugel",
  },
  coins_and_stamps: {
    names: "Münzen und Briefmarken, Münzen, Briefmarken, Numismatik",
    kinds: "Münzalbum, Gedenkmünze, Briefmarkenalbum",
  },
  vintage: {
    names: "Vintage, Retro, Antiquitäten, Flohmärkte",
    kinds: "Retro-Radio, Blechschild, Taschenuhr, Plattenspieler",
  },
  humour: { names: "Humor, Witze, Streiche, Scherzartikel", kinds: "Scherzartikel, Witzebuch, lustig" },
  self_improvement: {
    names: "Persönlichkeitsentwicklung, Philosophie, Psychologie",
    kinds: "Dankbarkeitstagebuch, Ratgeber, Philosophie, Psychologie",
  },
  finance: {
    names: "Finanzen, Börse, Aktien, Wirtschaft",
    kinds: "Finanzbuch, Budgetplaner, Bitcoin, Spardose",
  },
  weather: {
    names: "Wetterkunde, Wetter, Meteorologie",
    kinds: "Wetterstation, Barometer, Sturmglas, Regenmesser",
  },
  coffee: {
    names: "Kaffee, Espresso, Kaffeetrinker, Barista, Cappuccino",
    kinds: "Kaffeemühle, French Press, Kaffeebohnen, Espressokocher, Milchaufschäumer, Kaffeebecher, Kaffee",
  },
  tea: {
    names: "Tee, Tees, Teetrinker, Teetrinken, Matcha, Kräutertee, Grüntee, Teezeremonie",
    kinds: "Teekanne, Teeset, Teesieb, Grüntee, Kräutertee, Teetasse, Tee",
  },
  wine: {
    names: "Wein, Weine, Rotwein, Weißwein, Weinkenner, Sekt, Weinprobe, Weinverkostung",
    kinds: "Weingläser, Dekanter, Korkenzieher, Weinkühler, Rotwein, Weißwein, Weinregal",
  },
  beer: {
    names: "Bier, Craft Beer, Bierbrauen, Biertrinker",
    kinds: "Biergläser, Bierbrauset, Bierkrug, Flaschenöffner, Bier",
  },
  whisky: {
    names: "Whisky, Whiskey, Rum, Spirituosen, Schnaps",
    kinds: "Whiskygläser, Whiskysteine, Whiskykaraffe, Flachmann, Whisky",
  },
  cocktails: {
    names: "Cocktails, Cocktailmixen, Gin, Barkeeper",
    kinds: "Cocktailshaker, Cocktail-Set, Cocktailgläser, Barzubehör, Gin",
  },
  fitness: {
    names: "Fitness, Fitnessstudio, Training, Trainieren, Workout, Fitnesstraining, Gym",
    kinds: "Fitnessbänder, Hanteln, Kettlebell, Springseil, Faszienrolle, Fitnesstracker, Sporttasche",
  },
  weightlifting: {
    names: "Krafttraining, Kraftsport, Gewichtheben, Bodybuilding",
    kinds: "Hanteln, Kurzhantel, Kettlebell, Zughilfen, Klimmzugstange",
  },
  running: {
    names: "Laufen, Joggen, joggt, Läufer, Läuferin, Marathon, Laufsport, Laufen gehen",
    kinds: "Laufgürtel, Laufschuhe, Laufuhr, Laufsocken, Trinkweste, Laufjacke",
  },
  cycling: {
    names: `Radfahren, Fahrrad, Fahrradfahren, Radsport, Rennrad, Mountainbike, Radeln, Rad fahren, Radtouren,
      Fahrradtouren, Mountainbiken`,
    kinds: "Fahrradlicht, Fahrradhelm, Fahrradtasche, Fahrradcomputer, Radtrikot, Fahrrad",
  },
  swimming: {
    names: "Schwimmen, Schwimmer, Schwimmerin, schwimmt",
    kinds: "Schwimmbrille, Badekappe, Schwimmbrett, Badeanzug, Badehose",
  },
  yoga: { names: "Yoga, Joga, Dehnen", kinds: "Yogamatte, Yogablock, Yogagurt, Yogakissen, Yoga" },
  pilates: {
    names: "Pilates, Pilatestraining",
    kinds: "Pilatesring, Pilatesball, Gymnastikmatte, Pilates",
  },
  boxing: {
    names: "Boxen, Boxsport, Kickboxen, boxt",
    kinds: "Boxhandschuhe, Boxsack, Boxbandagen, Punchingball",
  },
  martial_arts: {
    names: "Kampfsport, Kampfkunst, Karate, Judo",
    kinds: "Kampfsport, Karateanzug, Judoanzug, Schlagpolster",
  },
  wrestling: { names: "Wrestling, Ringen, Catchen", kinds: "WWE, Wrestling, Wrestlingfigur, Ringerschuhe" },
  dance: {
    names: "Tanzen, Tanz, Ballett, Tänzerin, tanzt",
    kinds: "Ballettschuhe, Tanzschuhe, Tutu, Tanzmatte, Ballerina",
  },
  gymnastics: {
    names: "Turnen, Gymnastik, Turnerin, Akrobatik",
    kinds: "Turnmatte, Schwebebalken, Turnanzug, Turnringe",
  },
  skateboarding: {
    names: "Skateboarden, Skateboard, Skaten, Skater, Skateboardfahren",
    kinds: "Skateboard, Longboard, Skatehelm, Fingerboard",
  },
  skating: {
    names: "Eislaufen, Schlittschuhlaufen, Inlineskaten, Rollschuhe, Eiskunstlauf, Inliner, Rollschuhlaufen",
    kinds: "Schlittschuhe, Inliner, Rollschuhe, Inlineskates",
  },
  scooters: {
    names: "Rollerfahren, Tretroller, Roller fahren",
    kinds: "Tretroller, Scooter, Laufrad, Dreirad",
  },
  climbing: {
    names: "Klettern, Bouldern, Bergsteigen, klettert, Kletterer",
    kinds: "Chalkbag, Kletterschuhe, Klettergurt, Hangboard",
  },
  superheroes: {
    names: "Superhelden, Superheld, Superheldinnen",
    kinds: "Superheld, Batman, Spider-Man, Avengers, Marvel",
  },
  comics: { names: "Comics, Graphic Novels, Comichefte", kinds: "Comic, Graphic Novel, Manga" },
  anime: { names: "Anime und Manga, Anime, Manga, Mangas", kinds: "Anime, Manga, Ghibli, Naruto" },
  fantasy: {
    names: "Fantasy, Herr der Ringe, Zauberer",
    kinds: "Fantasy, Herr der Ringe, Drache, Zauberer",
  },
  dragons: { names: "Drachen, Drache, Fabelwesen", kinds: "Drache, Drachenfigur, Drachenei" },
  science_fiction: {
    names: "Science-Fiction, Sci-Fi, Außerirdische",
    kinds: "Science-Fiction, Star Wars, Star Trek, Raumschiff",
  },
  star_wars: { names: "Star Wars, Krieg der Sterne", kinds: "Star Wars, Lichtschwert, Darth Vader" },
  harry_potter: { names: "Harry Potter, Hogwarts", kinds: "Harry Potter, Hogwarts, Gryffindor" },
  pokemon: { names: "Pokémon, Pokémon-Karten", kinds: "Pokémon, Pikachu, Glurak" },
  minecraft: { names: "Minecraft", kinds: "Minecraft, Enderman" },
  disney: { names: "Disney, Micky Maus", kinds: "Disney, Micky Maus, Minnie, Pixar" },
  horror: {
    names: "Horror, Horrorfilme, Zombies, Grusel, Monster",
    kinds: "Horror, Zombie, Vampir, Totenkopf",
  },
  fashion: {
    names: "Mode, Kleidung, Klamotten, Shoppen, Fashion, modebewusst",
    kinds: "Seidentuch, Handtasche, Sonnenbrille, Schal, Kleid, Gürtel, Ohrringe",
  },
  jewellery: {
    names: "Schmuck, Halsketten, Ohrringe, Armbänder, Juwelen",
    kinds: "Halskette, Ohrringe, Armband, Silberring, Anhänger, Schmuckkästchen",
  },
  watches: {
    names: "Uhren, Armbanduhren, Uhrensammler",
    kinds: "Armbanduhr, Uhrenbox, Chronograph, Taschenuhr, Uhrenbeweger",
  },
  bags: {
    names: "Taschen, Handtaschen, Rucksäcke",
    kinds: "Handtasche, Umhängetasche, Shopper, Clutch, Rucksack",
  },
  shoes: {
    names: "Schuhe, Sneaker, Turnschuhe, Stiefel",
    kinds: "Sneaker, Stiefeletten, Sandalen, Schuhpflegeset",
  },
  menswear: {
    names: "Herrenmode, Anzüge, Krawatten",
    kinds: "Manschettenknöpfe, Krawatte, Einstecktuch, Ledergürtel, Geldbörse",
  },
  leather_goods: {
    names: "Lederwaren, Leder, Geldbörsen",
    kinds: "Ledergeldbörse, Kartenetui, Ledergürtel, Ledertasche",
  },
  hats_and_scarves: { names: "Hüte und Schals, Hüte, Schals, Mützen", kinds: "Mütze, Schal, Kappe, Hut" },
  sunglasses: { names: "Sonnenbrillen, Brillen", kinds: "Sonnenbrille, Brillenetui, Pilotenbrille" },
  casual_wear: {
    names: "Streetwear, Freizeitmode, T-Shirts, Hoodies",
    kinds: "Hoodie, T-Shirt, Sweatshirt, Jeansjacke",
  },
  cooking: {
    names: "Kochen, kocht, Hobbykoch, Koch, Köchin, Küche, Rezepte, Kochkunst",
    kinds: "Kochmesser, Kochbuch, Pfanne, Schneidebrett, Gewürzset, Schürze, Bräter, Mörser",
  },
  baking: {
    names: "Backen, backt, Bäcker, Hobbybäckerin, Kuchen, Torten, Kuchenbacken",
    kinds: "Backform, Nudelholz, Ausstechformen, Backbuch, Spritzbeutel, Backset, Rührschüssel",
  },
  bread_baking: {
    names: "Brotbacken, Brot backen, Sauerteig, backt Brot",
    kinds: "Gärkorb, Sauerteig, Brotbackform, Brotmesser, Brotbackbuch",
  },
  barbecue: {
    names: "Grillen, grillt, Grillmeister, Barbecue, Grill",
    kinds: "Grillbesteck, Grillthermometer, Grillgewürz, Grillschürze, Grillzange, Grillbuch",
  },
  gourmet: {
    names: "gutes Essen, Feinkost, Feinschmecker, Genießer, Essen, Delikatessen",
    kinds: "Präsentkorb, Feinkost, Olivenöl, Balsamico, Honig, Gewürzset",
  },
  chocolate: {
    names: "Schokolade, Schoki, Pralinen, Kakao",
    kinds: "Schokolade, Pralinen, Trüffel, Trinkschokolade",
  },
  sweets: {
    names: "Süßigkeiten, Süßes, Naschen, Naschkatze, Desserts",
    kinds: "Süßigkeiten, Fruchtgummi, Kekse, Bonbons, Lakritz, Marzipan",
  },
  cheese: {
    names: "Käse, Raclette, Käsefondue",
    kinds: "Käsebrett, Käsemesser, Fondue-Set, Raclette, Käse",
  },
  spicy_food: {
    names: "scharfes Essen, Chili, Gewürze, scharfe Soßen",
    kinds: "Chilisauce, Gewürzset, Chiliöl, scharfe Sauce",
  },
  italian_food: {
    names: "italienische Küche, Pizza, Pasta, italienisches Essen",
    kinds: "Nudelmaschine, Pizzastein, Pizzaofen, Olivenöl",
  },
  asian_food: {
    names: "asiatische Küche, Sushi, japanisches Essen, Ramen",
    kinds: "Sushi-Set, Essstäbchen, Ramen-Schüssel, Wok, Bambusdämpfer",
  },
  healthy_eating: {
    names: "gesunde Ernährung, Smoothies, gesundes Essen, vegane Küche",
    kinds: "Smoothie-Mixer, Entsafter, Spiralschneider, Keimglas, Trockenfrüchte",
  },
  preserving: {
    names: "Einmachen und Sammeln, Einmachen, Einkochen, Pilze",
    kinds: "Einmachgläser, Dörrautomat, Pilzmesser, Pilzzuchtset",
  },
  board_games: {
    names: "Brettspiele, Brettspiel, Gesellschaftsspiele, Spieleabend, Strategiespiele, Familienspiele, Spiele",
    kinds: "Brettspiel, Gesellschaftsspiel, Strategiespiel, Familienspiel, Würfelspiel, Kartenspiel, Legespiel",
  },
  card_games: {
    names: "Kartenspiele, Kartenspielen, Karten spielen, Skat, Doppelkopf, Rommé",
    kinds: "Kartenspiel, Spielkarten, Skatblatt, Rommé, Kartenmischer",
  },
  chess: {
    names: "Schach, Schachspielen, Schachspieler, Schachspiel",
    kinds: "Schachspiel, Schachbrett, Schachuhr, Schachfiguren, Schach",
  },
  jigsaw_puzzles: {
    names: "Puzzles, Puzzle, Puzzeln, puzzelt",
    kinds: "Puzzle, 3D-Puzzle, Holzpuzzle, Puzzlematte",
  },
  brain_teasers: {
    names: `Knobelspiele, Knobeln, Rätsel, Denksport, Denkspiele, Kreuzworträtsel, Zauberwürfel, Logikspiele,
      Logikrätsel, Geduldsspiele`,
    kinds: "Knobelspiel, Logikspiel, Geduldsspiel, Zauberwürfel, Rätselbuch, Escape-Spiel",
  },
  tabletop_rpg: {
    names: `Pen-and-Paper-Rollenspiele, Rollenspiele, Pen and Paper, Tischrollenspiele, Tabletop-Rollenspiele,
      Rollenspieler, Spielleiter`,
    kinds: "Rollenspiel, Würfelset, Würfelturm, Würfelbeutel, Spielleiterschirm",
  },
  wargaming: {
    names: "Tabletop-Miniaturen, Miniaturenspiele, Miniaturen bemalen, Miniaturen",
    kinds: "Warhammer, Miniaturenspiel, Tabletop, Miniaturenfarben",
  },
  trading_cards: {
    names: "Sammelkarten, Sammelkartenspiele, Karten sammeln, Tauschkarten",
    kinds: "Sammelkarten, Booster, Sammelalbum, Deckbox, Kartenhüllen",
  },
  poker: {
    names: "Poker, Pokern, Pokerspieler, Kasino",
    kinds: "Pokerset, Pokerkoffer, Pokerchips, Spielkarten",
  },
  trivia: {
    names: "Quiz, Quizspiele, Kneipenquiz, Allgemeinwissen",
    kinds: "Quizspiel, Quiz, Wissensspiel, Quizbuch",
  },
  party_games: {
    names: "Partyspiele, Partys, Gruppenspiele, Scharade",
    kinds: "Partyspiel, Scharade, Krimidinner, Ratespiel",
  },
  magic_tricks: {
    names: "Zaubertricks, Zaubern, Zauberei, Zauberkunst, zaubert",
    kinds: "Zauberkasten, Zaubertrick, Zauberset, Trickkarten",
  },
  juggling: { names: "Jonglieren, Jonglage, Zirkus, Jo-Jo", kinds: "Jonglierbälle, Diabolo, Jo-Jo, Einrad" },
  lawn_games: {
    names: "Gartenspiele, Boule, Boccia, Wikingerschach, Krocket",
    kinds: "Boule, Boccia, Wikingerschach, Wurfspiel, Frisbee",
  },
  kites: {
    names: "Drachensteigen, Drachen steigen, Lenkdrachen, Flugdrachen, Drachenfliegen",
    kinds: "Lenkdrachen, Flugdrachen, Einleiner, Lenkmatte",
  },
  home_decor: {
    names: "Wohndeko, Deko, Einrichtung, Inneneinrichtung, Dekorieren, Wohnen, Wohnungsdeko, Wohnaccessoires",
    kinds: "Vase, Kissen, Bilderrahmen, Tischlampe, Kerzenhalter, Wandbild",
  },
  candles: { names: "Kerzen, Duftkerzen, Kerzenlicht", kinds: "Duftkerze, Kerzenhalter, Windlicht, Kerze" },
  cozy: {
    names: "Gemütlichkeit, gemütlich, Kuscheln, Stubenhocker",
    kinds: "Kuscheldecke, Hausschuhe, Wärmflasche, Bademantel, Kuschelsocken",
  },
  gardening: {
    names: `Gärtnern, Garten, Gartenarbeit, Gärtner, Gärtnerin, gärtnert, grüner Daumen, Gartenpflege, Gemüseanbau,
      Schrebergarten`,
    kinds: "Gartenwerkzeug, Gartenhandschuhe, Gartenschere, Gießkanne, Saatgut, Anzuchtset, Blumentopf, Pflanzkelle",
  },
  houseplants: {
    names: "Zimmerpflanzen, Pflanzen, Sukkulenten, Kakteen, Bonsai, Orchideen",
    kinds: "Übertopf, Blumentopf, Zimmerpflanze, Bonsai, Pflanzenlampe, Gießkanne",
  },
  flowers: {
    names: "Blumen, Floristik, Rosen, Blumensträuße",
    kinds: "Blumenstrauß, Vase, Trockenblumen, Blumenpresse, Blumensamen",
  },
  diy: {
    names: "Heimwerken, Heimwerker, Werkzeug, Handwerken, Renovieren, Selbermachen, Reparieren",
    kinds: "Akkuschrauber, Werkzeugkoffer, Schraubendreher, Werkzeugset, Wasserwaage, Steckschlüssel",
  },
  woodworking: {
    names: "Holzarbeiten, Schreinern, Tischlern, Schnitzen, Drechseln, Holzbearbeitung",
    kinds: "Stechbeitel, Schnitzmesser, Hobel, Brandmalkolben, Japansäge",
  },
  entertaining: {
    names: "Gastgeben, Gäste bewirten, Gastgeberin, Tischkultur, Geschirr",
    kinds: "Servierbrett, Servierplatte, Untersetzer, Karaffe, Tablett",
  },
  office: {
    names: "Büro, Homeoffice, Schreibtisch, Ordnung",
    kinds: "Schreibtisch-Organizer, Schreibtischlampe, Schreibtischunterlage, Planer, Stiftehalter",
  },
  sustainability: {
    names: "Nachhaltigkeit, Umweltschutz, Zero Waste, nachhaltig",
    kinds: "Bienenwachstücher, Mehrwegbecher, Komposteimer, festes Shampoo",
  },
  patio: {
    names: "Terrasse und Balkon, Terrasse, Balkon, Gartendeko",
    kinds: "Hängematte, Feuerschale, Solarleuchte, Windspiel, Gartenfigur",
  },
  tidying: {
    names: "Aufräumen, Putzen, Haushalt, Minimalismus",
    kinds: "Aufbewahrungskorb, Schubladen-Organizer, Beschriftungsgerät, Saugroboter",
  },
  metalworking: {
    names: "Metallbearbeitung, Schweißen, Schmieden",
    kinds: "Schweißhelm, Winkelschleifer, Schraubstock, Messschieber",
  },
  parenting: {
    names: "Elternsein, junge Eltern, Mutterschaft, Schwangerschaft",
    kinds: "Babyalbum, Wickeltasche, Babytrage, Stillkissen",
  },
  music: {
    names: "Musik, Konzerte, Musikhören, Musik hören, Festivals, Jazz",
    kinds: "Bluetooth-Lautsprecher, Kopfhörer, Plattenspieler, Spieluhr, Musikinstrument",
  },
  audio: {
    names: "Hi-Fi, audiophil, Kopfhörer, Podcasts, Hörbücher",
    kinds: "Kopfhörer, Lautsprecher, Soundbar, Kopfhörerständer",
  },
  vinyl: { names: "Schallplatten, Vinyl, Platten", kinds: "Plattenspieler, Schallplatte, Plattenbürste" },
  instruments: {
    names: "Musizieren, Musikinstrumente, Musik machen, Musiker, Musikerin, Instrumente",
    kinds: "Musikinstrument, Ukulele, Xylophon, Mundharmonika, Keyboard, Gitarre",
  },
  guitar: {
    names: "Gitarre, Gitarrist, Gitarrespielen, Ukulele, E-Gitarre",
    kinds: "Plektren, Gitarrengurt, Kapodaster, Stimmgerät, Gitarre, Ukulele",
  },
  piano: {
    names: "Klavier, Klavierspielen, Pianist, Keyboard",
    kinds: "Klavier, Digitalpiano, Metronom, Klaviernoten",
  },
  drums: { names: "Schlagzeug, Trommeln, Schlagzeuger", kinds: "Drumsticks, Schlagzeug, Cajon, Trommel" },
  orchestral: {
    names: "Streich- und Blasinstrumente, Geige, Violine, Flöte, Saxofon, Trompete",
    kinds: "Geige, Notenständer, Metronom, Blockflöte, Saxofon",
  },
  singing: {
    names: "Singen, Karaoke, singt, Gesang, Chor",
    kinds: "Karaoke-Mikrofon, Karaokemaschine, Mikrofon",
  },
  music_production: {
    names: "Musikproduktion, Auflegen, elektronische Musik",
    kinds: "MIDI-Controller, DJ-Controller, Audio-Interface, Studiokopfhörer",
  },
  outdoors: {
    names: "Natur, Outdoor, Draußensein, Abenteuer, draußen",
    kinds: "Hängematte, Fernglas, Stirnlampe, Thermosflasche, Kompass",
  },
  hiking: {
    names: "Wandern, Wanderer, wandert, Wanderungen, Trekking, Berge, Spazieren, Bergwandern, Nordic Walking",
    kinds: "Wanderrucksack, Wanderstöcke, Wandersocken, Stirnlampe, Trinkblase, Wanderführer",
  },
  camping: {
    names: "Camping, Campen, Zelten, Wohnmobil, Camper",
    kinds: "Zelt, Schlafsack, Campinglampe, Campingkocher, Campingstuhl, Hängematte",
  },
  survival: {
    names: "Survival, Überlebenstraining, Bushcraft, Taschenmesser",
    kinds: "Survival-Kit, Taschenmesser, Multitool, Feuerstahl",
  },
  fishing: {
    names: "Angeln, Angler, Fischen, angelt, Fliegenfischen",
    kinds: "Angelrute, Angelrolle, Köder, Angelkoffer, Kescher",
  },
  hunting: {
    names: "Jagd, Jagen, Jäger, Schießsport",
    kinds: "Jagdmesser, Wildkamera, Fernglas, Jagdrucksack",
  },
  archery: {
    names: "Bogenschießen, Bogensport, Pfeil und Bogen",
    kinds: "Recurvebogen, Pfeil und Bogen, Zielscheibe, Köcher",
  },
  skiing: {
    names: "Skifahren, Ski, Skifahrer, Wintersport, Langlauf",
    kinds: "Skibrille, Skihandschuhe, Skisocken, Skihelm, Schlitten",
  },
  snowboarding: {
    names: "Snowboarden, Snowboard, Snowboarder",
    kinds: "Snowboard, Snowboardbrille, Snowboardhandschuhe, Skibrille",
  },
  surfing: {
    names: "Surfen, Surfer, Wellenreiten, Wassersport, Kitesurfen",
    kinds: "Surfbrett, Neoprenanzug, Surfponcho, Bodyboard",
  },
  paddling: {
    names: "Kajakfahren, Kajak, Kanu, Paddeln, Rudern",
    kinds: "Kajak, Packsack, Paddel, Schwimmweste, SUP-Board",
  },
  boating: {
    names: "Segeln, Boote, Schiffe, Segler, segelt",
    kinds: "Segelboot, Schiffsmodell, Segelhandschuhe, Barometer, Boot",
  },
  diving: {
    names: "Tauchen, Taucher, Schnorcheln, taucht",
    kinds: "Tauchmaske, Schnorchel, Flossen, Tauchcomputer",
  },
  beach: {
    names: "Strand, Strandurlaub, Meer, Sonnenbaden",
    kinds: "Strandtuch, Strandtasche, Strandmuschel, Sonnenhut",
  },
  birdwatching: {
    names: "Vögel, Vogelbeobachtung, Ornithologie, Vogelkunde, Eulen",
    kinds: "Fernglas, Vogelhaus, Nistkasten, Futterhaus, Vogelführer, Vogel",
  },
  travel: {
    names: "Reisen, Verreisen, reist, Weltenbummler, Urlaub",
    kinds: "Packwürfel, Nackenkissen, Reisepasshülle, Rubbelkarte, Kulturbeutel, Reisetagebuch, Koffer",
  },
  picnics: {
    names: "Picknick, Picknicken",
    kinds: "Picknickkorb, Picknickdecke, Kühltasche, Picknickrucksack",
  },
  building_blocks: {
    names: "Bausteine, Bauklötze, Klemmbausteine, Konstruktionsspielzeug, Bauen, Baukästen",
    kinds: "Lego, Bausteine, Bauklötze, Baukasten, Kugelbahn, Magnetbausteine",
  },
  dolls: { names: "Puppen, Puppe, Babypuppen", kinds: "Puppe, Babypuppe, Barbie, Puppenwagen" },
  dollhouses: {
    names: "Puppenhäuser, Puppenhaus, Puppenstube",
    kinds: "Puppenhaus, Puppenmöbel, Miniaturhaus",
  },
  plush_toys: {
    names: "Kuscheltiere, Plüschtiere, Stofftiere, Teddybären",
    kinds: "Kuscheltier, Plüschtier, Teddybär, Stofftier",
  },
  action_figures: {
    names: "Actionfiguren, Spielfiguren, Actionfigur",
    kinds: "Actionfigur, Spielfigur, Figurenset",
  },
  dress_up: {
    names: "Verkleiden, Kostüme, Verkleidungen, verkleidet, Cosplay",
    kinds: "Kostüm, Verkleidung, Umhang, Kinderschminke",
  },
  pretend_play: {
    names: "Rollenspielzeug, Kaufladen, Spielküche, Kinderküche",
    kinds: "Spielküche, Kaufladen, Arztkoffer, Spielgeschirr",
  },
  princesses: {
    names: "Prinzessinnen, Prinzessin, Eiskönigin, Märchen",
    kinds: "Prinzessin, Prinzessinnenkleid, Diadem, Prinzessinnenschloss",
  },
  unicorns: { names: "Einhörner, Einhorn", kinds: "Einhorn, Pegasus" },
  fairies: { names: "Feen, Fee, Elfen", kinds: "Fee, Feenflügel, Feengarten, Elfe" },
  mermaids: { names: "Meerjungfrauen, Meerjungfrau, Nixen", kinds: "Meerjungfrau, Nixe, Arielle" },
  pirates: { names: "Piraten, Pirat, Seeräuber, Schatzsuche", kinds: "Pirat, Piratenschiff, Schatztruhe" },
  knights: { names: "Ritter, Burgen, Mittelalter", kinds: "Ritter, Ritterburg, Holzschwert, Katapult" },
  blasters: {
    names: "Spielzeugblaster, Spielzeugpistolen, Lasertag",
    kinds: "Nerf, Blaster, Lasertag, Wasserpistole",
  },
  sensory_play: {
    names: "Schleim und Knete, Knete, Schleim, Kneten",
    kinds: "Knete, Schleim, Spielsand, Fidget",
  },
  puppets: {
    names: "Handpuppen, Puppentheater, Kasperletheater, Marionetten",
    kinds: "Handpuppe, Fingerpuppe, Kasperletheater, Marionette",
  },
  baby: {
    names: "Babysachen, Babyspielzeug, Babyausstattung",
    kinds: "Rassel, Beißring, Spieldecke, Schmusetuch, Babydecke, Greifling",
  },
  early_learning: {
    names: "Lernspiele, Lernspielzeug, Buchstaben, Lernen",
    kinds: "Lernspiel, Montessori, Steckspiel, Motorikspielzeug, Alphabet",
  },
  outdoor_play: {
    names: "Draußenspielen, draußen spielen, Spielplatz, Sandkasten",
    kinds: "Schaukel, Trampolin, Sandspielzeug, Seifenblasen, Straßenkreide",
  },
  water_play: {
    names: "Wasserspiele, Planschen, Wasserspielzeug, Badespielzeug",
    kinds: "Wasserpistole, Planschbecken, Badespielzeug, Schwimmring",
  },
  toys: {
    names: "Spielzeug, Spielsachen, Spielwaren",
    kinds: "Spielzeug, Kuscheltier, Baukasten, Holzspielzeug",
  },
  sports: {
    names: "Sport, sportlich, Sportler, Sportlerin, Ballsport",
    kinds: "Sporttasche, Trinkflasche, Sportuhr, Fußball, Sporthandtuch",
  },
  football_fan: {
    names: "Fußball, Fussball, Fußballfan, Fußballer, Kicken, Bundesliga",
    kinds: "Fußball, Fußballtor, Fußballtrikot, Torwarthandschuhe, Fanschal, Tischkicker",
  },
  american_football: {
    names: "American Football, amerikanischer Football, Football-Liga",
    kinds: "American Football, NFL, Football-Helm, Flag Football",
  },
  basketball: {
    names: "Basketball, Basketballer, Basketballspielen",
    kinds: "Basketball, Basketballkorb, Basketballtrikot, NBA",
  },
  baseball: {
    names: "Baseball, Softball, Baseballspieler",
    kinds: "Baseballhandschuh, Baseballschläger, Baseball, Softball",
  },
  hockey: { names: "Eishockey, Hockey, Feldhockey", kinds: "Hockeyschläger, Puck, Eishockey, Hockey" },
  rugby: { names: "Rugby, Rugbyspieler, Rugbyfan", kinds: "Rugbyball, Rugbytrikot, Rugbyschuhe, Rugby" },
  cricket: { names: "Cricket, Kricket", kinds: "Cricketschläger, Cricketball, Cricket" },
  volleyball: {
    names: "Volleyball, Beachvolleyball, Volleyballer, Handball",
    kinds: "Volleyball, Volleyballnetz, Beachvolleyball, Handball",
  },
  tennis: {
    names: "Tennis, Tennisspielen, Tennisspieler",
    kinds: "Tennisschläger, Tennisbälle, Tennistasche, Tennis",
  },
  table_tennis: {
    names: "Tischtennis, Pingpong, Tischtennisspieler",
    kinds: "Tischtennisschläger, Tischtennisbälle, Tischtennis-Set, Tischtennis",
  },
  badminton: {
    names: "Badminton, Federball",
    kinds: "Badmintonschläger, Federball, Badmintonnetz, Badminton",
  },
  racket_sports: {
    names: "Schlägersport, Padel, Squash",
    kinds: "Padelschläger, Squashschläger, Pickleball, Padel",
  },
  golf: {
    names: "Golf, Golfen, Golfer, Golfspielen",
    kinds: "Golfbälle, Puttingmatte, Golfhandschuh, Golfschläger, Golf",
  },
  bowling: { names: "Bowling, Kegeln, Bowlen", kinds: "Bowlingkugel, Kegelspiel, Bowlingschuhe, Bowling" },
  darts: { names: "Darts, Dart, Darten", kinds: "Dartscheibe, Dartpfeile, Dartboard, Steeldarts" },
  billiards: { names: "Billard, Snooker, Poolbillard", kinds: "Billardqueue, Billardkugeln, Billard" },
  tech: {
    names: "Technik, Technologie, Gadgets, Elektronik, Technikfan, Hightech, technikaffin",
    kinds: "Kopfhörer, Bluetooth-Lautsprecher, Smartwatch, Powerbank, Ladestation, Beamer, Drohne",
  },
  gamer: {
    names: `Videospiele, Gaming, Zocken, zockt, Zocker, Computerspiele, Konsole, Gamerin, Computerspielen,
      Onlinespiele`,
    kinds: "Gaming-Headset, Controller, Gaming-Maus, Gaming-Tastatur, Videospiel, Spielkonsole, Gamer",
  },
  retro_gaming: {
    names: "Retro-Gaming, Retrospiele, Arcade-Spiele, Spielautomaten",
    kinds: "Retro-Konsole, Arcade-Automat, Handheld, Flipper",
  },
  computers: {
    names: "Computer, Rechner, PCs, EDV",
    kinds: "mechanische Tastatur, Funkmaus, Laptopständer, USB-Hub, SSD, Mauspad",
  },
  coding: {
    names: "Programmieren, Programmierer, programmiert, Informatik, Softwareentwickler, Coden",
    kinds: "Programmieren, programmierbarer Roboter, Raspberry Pi, Arduino, mechanische Tastatur",
  },
  electronics_projects: {
    names: "Elektronikbasteln, Löten, Tüfteln, Tüftler, Elektrotechnik, Ingenieur",
    kinds: "Elektronik-Bausatz, Lötkolben, Multimeter, Elektrobaukasten",
  },
  robots: {
    names: "Roboter, Robotik, Robotertechnik, Roboter bauen",
    kinds: "Roboter, Roboterbausatz, Roboterarm, Robotik",
  },
  smart_home: {
    names: "Smart Home, Smarthome, Hausautomation, Heimautomatisierung",
    kinds: "smarter Lautsprecher, WLAN-Steckdose, smarte Lampe, Saugroboter",
  },
  phones: {
    names: "Smartphones, Handys, Handy, Mobiltelefone",
    kinds: "Ladestation, Handyhalter, Handyhülle, Powerbank",
  },
  printing_3d: {
    names: "3D-Druck, 3D-Drucker, 3D-Drucken, 3D-Modellierung",
    kinds: "3D-Drucker, 3D-Stift, Filament, Lasergravierer",
  },
  photography: {
    names: "Fotografie, Fotografieren, fotografiert, Fotograf, Fotografin, Fotos, Kameras, Photographie",
    kinds: "Sofortbildkamera, Kamera, Stativ, Kameratasche, Kameragurt, Objektiv",
  },
  video_making: {
    names: "Videodreh, Videos drehen, Vloggen, Videografie, Videoschnitt",
    kinds: "Ringlicht, USB-Mikrofon, Gimbal, Actionkamera",
  },
  drones: {
    names: "Drohnen, Drohne, Drohnenfliegen, Quadrocopter",
    kinds: "Drohne, Quadrocopter, Kameradrohne, FPV-Brille",
  },
  cars: {
    names: "Autos, Auto, Autofahren, Oldtimer, Sportwagen, Autofan",
    kinds: "Autopflege-Set, Dashcam, Modellauto, Autostaubsauger, Kofferraumtasche",
  },
  motorsport: {
    names: "Motorsport, Formel 1, Autorennen, Rennsport",
    kinds: "Formel 1, Rennwagen, Rennbahn, Rennauto",
  },
  motorcycles: {
    names: "Motorräder, Motorrad, Motorradfahren, Biker",
    kinds: "Motorradhandschuhe, Motorradhelm, Tankrucksack, Motorrad",
  },
  toy_cars: {
    names: "Spielzeugautos, Modellautos, Fahrzeuge",
    kinds: "Spielzeugauto, Modellauto, Autorennbahn, Parkgarage",
  },
  trucks: {
    names: "Baufahrzeuge, Bagger, Lastwagen, LKW, Baustelle, Laster",
    kinds: "Bagger, Kipplaster, Lastwagen, Radlader, Betonmischer",
  },
  emergency_services: {
    names: "Feuerwehr und Polizei, Feuerwehr, Polizei, Feuerwehrautos",
    kinds: "Feuerwehrauto, Polizeiauto, Feuerwache, Krankenwagen",
  },
  trains: {
    names: "Eisenbahnen, Modelleisenbahn, Züge, Modellbahn, Lokomotiven, Zug",
    kinds: "Eisenbahn, Modelleisenbahn, Lokomotive, Holzeisenbahn, Zug",
  },
  aviation: {
    names: "Luftfahrt, Flugzeuge, Fliegen, Hubschrauber, Pilot",
    kinds: "Flugzeugmodell, Flugzeug, Hubschrauber, Segelflieger",
  },
  rc_vehicles: {
    names: "ferngesteuerte Modelle, ferngesteuerte Autos, RC-Autos, RC-Modellbau, ferngesteuert",
    kinds: "ferngesteuertes Auto, RC-Auto, RC-Hubschrauber, ferngesteuertes Boot",
  },
  model_building: {
    names: "Modellbau, Modellbausätze, Bausätze, Modelle bauen",
    kinds: "Modellbausatz, Bausatz, Holzmodell, Airbrush",
  },
  car_care: {
    names: "Autopflege, Autoschrauben, Schrauben, Kfz-Mechanik",
    kinds: "Autopflege-Set, Autowachs, Drehmomentschlüssel, Steckschlüsselsatz",
  },
  off_roading: { names: "Offroad, Geländewagen, Quadfahren", kinds: "Bergegurt, Seilwinde, Geländewagen" },
  wellness: {
    names: "Wellness, Entspannung, Selbstfürsorge, Entspannen, Gesundheit",
    kinds: "Aroma-Diffuser, Wellness-Set, Duftkerze, Badesalz, Massagegerät, Akupressurmatte",
  },
  meditation: {
    names: "Meditation, Meditieren, Achtsamkeit, meditiert",
    kinds: "Meditationskissen, Klangschale, Räucherstäbchen, Zen-Garten",
  },
  aromatherapy: {
    names: "Aromatherapie, ätherische Öle, Räuchern",
    kinds: "ätherische Öle, Diffuser, Duftlampe, Räucherstäbchen",
  },
  massage: {
    names: "Massagen, Massage, Akupressur",
    kinds: "Massagepistole, Nackenmassagegerät, Massageöl, Massagekissen",
  },
  sleep: {
    names: "Schlafen, Schlaf, Ausschlafen, Nickerchen",
    kinds: "Schlafmaske, Seidenkissenbezug, Gewichtsdecke, Schlafanzug, Lichtwecker",
  },
  astrology: {
    names: "Astrologie, Tarot, Horoskope, Sternzeichen, Esoterik, Spiritualität",
    kinds: "Tarotkarten, Orakelkarten, Sternzeichen, Heilsteine, Traumfänger",
  },
  faith: { names: "Glaube, Religion, Kirche, Bibel", kinds: "Bibel, Rosenkranz, Kreuzkette, Krippe" },
};

export const padding = `der, die, das, den, dem, ein, eine, einen, und, oder, mit, für, von, im, in, am, zu, spielen,
  machen, fahren, schauen, gehen, fan, liebhaber, liebhaberin, mag, liebt, gern, gerne, geschenk`;

export const vagueNames = `Büro, Essen, Spiele, Wohnen, Gesundheit, Lernen, Bauen, Zahlen, Ordnung, Sammeln, Urlaub,
  Leder, Schlafen, kreativ, Glaube, Schreiben, Zug, Platten, Fliegen, Steine, Fahrzeuge, Spielzeug, Wetter, Haushalt,
  Schrauben`;
