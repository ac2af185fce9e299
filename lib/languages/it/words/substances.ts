import type { Words } from "../../words";

export const substances: Words["substances"] = {
  alcohol: {
    names: "alcol, alcool, alcolici, bevande alcoliche",
    signs: `alcol, alcool, alcolico, whisky, birra, gin, vodka, rum, liquore, grappa, limoncello, sambuca, vermut,
      acquavite, distillato, sidro, cocktail, spritz, vino, vin santo, spumante, prosecco, passito, enoteca,
      cavatappi, brut, nocino, maraschino`,
    hints: `champagne, cognac, brandy, amaro, mirto, marsala, chianti, barolo, barbaresco, brunello, amarone,
      lambrusco, franciacorta, moscato, barbera, nebbiolo, sangiovese, vermentino, montepulciano, primitivo,
      nero d'Avola, DOCG, babà`,
    absent: "analcolico, dealcolato",
    unless: "abito da cocktail, aceto di vino, cioccolato amaro, cacao amaro, miele amaro",
  },
  blade: {
    names: "lame, coltelli, oggetti taglienti",
    signs: "coltello, coltellino, machete, cesoie, forbici da potatura, roncola, lama in acciaio",
    hints: "spada, pugnale, ascia, rasoio, lama",
  },
  weapon: {
    names: "armi",
    signs: "arma da fuoco, carabina, fucile, softair, munizioni",
    hints: "balestra",
  },
  tobacco: {
    names: "tabacco, fumo",
    signs: "sigaro, sigaretta, svapo, accendino, narghilè, posacenere, cannabis, cbd",
    hints: "tabacco, pipa",
  },
  adult: {
    names: "prodotti per adulti, erotismo",
    signs: "sexy, sessuale, erotico, sex toy, vibratore, preservativo, lingerie, solo per adulti, vietato ai minori",
  },
  swearing: {
    names: "parolacce, volgarità",
    signs: "cazzo, merda, stronzo, vaffanculo, fanculo, coglione, minchia, fuck",
  },
  gambling: { names: "gioco d'azzardo", signs: "biglietto della lotteria, gratta e vinci" },
  nuts: {
    names: "frutta a guscio, frutta secca, noci; arachidi, noccioline, nocciole, mandorle",
    hints: `frutta a guscio, frutta secca, noce, nocciola, nocciolato, mandorla, mandorlato, arachidi, noccioline,
      pistacchio, anacardi, pinoli, praline, pralinato, torrone, torroncini, marzapane, gianduia,
      gianduiotti, cremini, amaretti, cantucci, cantuccini, ricciarelli, panforte, baci di dama, pesto`,
    unless: "noce di cocco, noce moscata",
  },
  gluten: {
    names: "glutine; grano, frumento",
    hints: `glutine, grano, frumento, orzo, segale, farro, avena, semola, birra, farina, pane, biscotti, pasta,
      taralli, grissini, panettone, pandoro, cantucci`,
    unless: `farina di riso, farina di mais, farina di mandorle, grano saraceno, pasta di mandorle, pasta di
      cacao, pasta di nocciole`,
  },
  dairy: {
    names: "latte, lattosio, latticini",
    hints: "latte, lattosio, formaggio, burro, panna, parmigiano, pecorino, ricotta, mascarpone, mozzarella, yogurt",
    unless: "burro di cacao, burro di karité, burro di arachidi, latte di cocco, latte di mandorla",
    absent: "vegano",
  },
  egg: {
    names: "uova",
    hints: "uovo, uova, albume, tuorlo, meringa",
    absent: "vegano",
    unless: "uovo di Pasqua",
  },
  soy: { names: "soia", hints: "soia, tofu" },
  sesame: { names: "sesamo", hints: "sesamo, tahina" },
  seafood: {
    names: "pesce, frutti di mare, crostacei, molluschi",
    hints: `frutti di mare, crostacei, molluschi, pesce, gamberi, granchio, aragosta, ostriche, salmone, tonno,
      acciughe, alici, sardine, bottarga, caviale, cozze, vongole, sgombro, baccalà, polpo, calamari`,
    absent: "vegano, vegetariano",
  },
  mustard: { names: "senape", hints: "senape, mostarda" },
  celery: { names: "sedano", hints: "sedano" },
  sulphites: { names: "solfiti", hints: "solfiti, anidride solforosa" },
  pork: {
    names: "maiale, carne suina",
    hints: `maiale, suino, prosciutto, salame, salumi, pancetta, guanciale, mortadella, speck, salsiccia,
      cotechino, lardo, strutto, nduja, gelatina`,
    absent: "vegano, vegetariano, halal",
  },
  meat: {
    names: "carne",
    hints: "carne, manzo, pollo, anatra, cinghiale, bresaola, ragù, vitello, agnello, tacchino",
    absent: "vegano, vegetariano",
  },
  caffeine: {
    names: "caffeina",
    hints: "caffeina, caffè, matcha, tè nero, tè verde",
    absent: "decaffeinato, deteinato",
  },
  fragrance: {
    names: "profumi, profumato, fragranze, profumazione, odori",
    signs: `profumo, profumato, profumatore, profumazione, fragranza, eau de toilette, eau de parfum, acqua di
      colonia, incenso, olio essenziale, oli essenziali, aromaterapia, bomba da bagno`,
    hints: "lavanda, legno di sandalo, gelsomino",
    absent: "inodore",
  },
  nickel: { names: "nichel, nickel", signs: "nichel, nickel", absent: "anallergico, anallergica, ipoallergenico" },
  leather: {
    names: "pelle, cuoio",
    signs: "in pelle, di pelle, vera pelle, pelle di vitello, pelle pieno fiore, cuoio, camoscio, scamosciato, nabuk",
    unless: "in pelle vegana, in pelle sintetica, tipo di pelle",
  },
  wool: { names: "lana", signs: "lana, merino, cashmere, cachemire, mohair" },
  fur: {
    names: "pelliccia",
    signs: "pelliccia, visone",
    unless: "pelliccia sintetica, pelliccia ecologica, finta pelliccia",
  },
  animal_materials: { names: "materiali di origine animale", signs: "seta, piuma d'oca, cera d'api, madreperla" },
  intimate: {
    names: "intimo, romantico",
    signs: "romantico, ti amo, San Valentino, olio da massaggio, sensuale, innamorati, amore, cuore, di coppia",
    unless: "nel cuore di, nel cuore del, nel cuore della, con amore, cuore morbido",
  },
};

export const exclusions: Words["exclusions"] = {
  food: "cibo, alimenti, cose da mangiare",
  meat: "carne",
  weapons: "armi",
  vegetarian: "vegetariano",
  vegan: "prodotti di origine animale, vegano",
  halal: "halal",
  kosher: "kosher",
};
