import { DRINK_NAMES } from "./drink-names";
import { INEDIBLE, type Substance } from "./types";

export const RESTRICTED: Substance[] = [
  {
    id: "alcohol",
    adultsOnly: true,
    names: `alcohol, alcoholic, alcoholic drinks, booze, liquor, drinking | alcool, alcoolisé, boissons alcoolisées | アルコール, お酒, 酒, 酒類, 飲酒
      | алкоголь, алкогольный, спиртное, выпивка | Alkohol, alkoholisch | alcohol, alcohólico, bebidas alcohólicas`,
    signs: `alcohol, alcoholic, boozy, liquor, liqueur, whisky, single malt, beer, lager, ipa, gin, vodka, tequila, mezcal, prosecco, vermouth, absinthe, schnapps,
      armagnac, calvados, grappa, limoncello, amaretto, irish cream, with baileys, negroni, martini, mojito, sangria, cocktail, abv, red wine, white wine, mulled wine, port wine, tawny port,
      ruby port, cabernet, sauvignon, chardonnay, pinot, riesling, malbec, shiraz, rioja, chianti, sommelier, brewery, homebrew, distillery, hip flask, shot glass, drinking game, corkscrew, barware, soju,
      vintage port, port and stilton, port stilton, sparkling rose, irish whiskey, bourbon whiskey, rye whiskey, whiskey miniature, rum miniature, craft spirits, premium spirits, aged porter, baltic porter
      | alcool, whisky, bière, gin, vodka, rhum, liqueur, pastis, armagnac, calvados, cidre, spiritueux, cocktail, vin, œnologie, crémant, eau-de-vie, tire-bouchon
      | アルコール, 酒, お酒, 日本酒, 清酒, 地酒, 梅酒, 洋酒, 果実酒, 酒器, 純米, 吟醸, 焼酎, 泡盛, ワイン, ビール, ウイスキー, ウィスキー, ジン, クラフトジン, ドライジン, ラム酒, ウォッカ, テキーラ, リキュール, ブランデー, カクテル, ハイボール, 徳利, お猪口
      | алкоголь, алкогольный, вино, винный, пиво, пивной, виски, водка, коньяк, ром, джин, текила, ликёр, настойка, наливка, сидр, самогон, шампанское, игристое, глинтвейн, рюмка, штопор
      | Alkohol, Wein, Rotwein, Bier, Whisky, Gin, Wodka, Rum, Likör, Schnaps, Sekt, Prosecco, Spirituosen, Obstbrand, Cocktail, Riesling, Flachmann, Korkenzieher
      | alcohol, vino, cerveza, whisky, ginebra, vodka, ron, licor, tequila, mezcal, cava, sidra, vermut, cóctel, sangría, rioja, orujo, sacacorchos`,
    hints: `wine, whiskey, champagne, cognac, brandy, bourbon, scotch, rum, sherry, merlot, bordeaux, cider, ale, stout, mead, sake, cava
      | champagne, cognac, bordeaux, porto | シャンパン | бренди | Champagner, Cognac | champán, coñac, brandy, jerez`,
    brands: DRINK_NAMES,
    harmlessOn: ["wear", "furnishing", "toy", "care", "supply"],
    absent:
      "nonalcoholic, dealcoholised, dealcoholized, mocktail, zero proof, with 0 alcohol, 0.0 alcohol, 0.0 abv, 0.0 vol | désalcoolisé | ノンアル | безалкогольный | entalkoholisiert |",
    unless: `ginger beer, root beer, ginger ale, gin rummy, cotton gin, wine red, wine gums, cocktail dress, cocktail ring, cocktail sauce, fruit cocktail, bourbon vanilla,
      cider vinegar, wine vinegar, scotch bonnet, scotch tape, alcohol ink, alcohol markers, cetyl alcohol, cetearyl alcohol, bay rum, champagne gold,
      guinness world records, guinness book, goodness sake, god's sake, heaven's sake, fox sake, ipa chart,
      cognac leather, cognac brown, cocktail shrimp, shrimp cocktail, prawn cocktail, virgin mojito, scotch egg, scotch pancake, brandy snap, butter rum
      | robe de cocktail, vinaigre de vin, vinaigre de cidre, lie de vin | ワインレッド, シャンパンゴールド, 甘酒, ワインビネガー | винный уксус, винный цвет
      | weinrot, weinrote, weinroter, weinrotes, Weinessig, Cocktailkleid, Malzbier, Weingummi, Schwein, Barbier, probier | vinagre de vino, color vino, vestido de cóctel`,
    ignoreDescriptionOf: [...INEDIBLE, "care"],
  },
  {
    id: "blade",
    adultsOnly: true,
    names: `blades, knives, sharp things, sharp objects | lames, couteaux, objets tranchants | 刃物, ナイフ | ножи, лезвия, острые предметы
      | Klingen, Messer, scharfe Gegenstände | cuchillos, cuchillas, objetos afilados`,
    signs: `pocket knife, penknife, pocketknife, hunting knife, chef's knife, kitchen knife, folding knife, army knife, machete, cleaver, santoku, scalpel, multitool, multi tool,
      straight razor, safety razor, hatchet, chainsaw, secateurs, pruning shears, pruners, whittling, chisel, knife set, knife block,
      throwing knife, carving knife, bread knife, steak knife, paring knife, survival knife, fixed blade, razor blade, saw blade, double edge razor, cut throat razor, shaving razor,
      shavette, bonsai shears, garden shears, loppers, steel tip darts, switchblade, karambit, tomahawk, gyuto, nakiri, kiritsuke, opinel, leatherman, morakniv, spyderco
      | couteau, canif, laguiole, machette, hachette, sécateur | 包丁, ナイフ, 刃物, 剃刀, カミソリ, 彫刻刀, 剪定鋏 | нож, мачете, топор, секатор, мультитул
      | Messer, Machete, Beil, Axt, Gartenschere, Multitool | cuchillo, navaja, machete, hacha, tijeras de podar`,
    hints:
      "knife, dagger, sword, katana, axe | épée, poignard, hache, rasoir | 刀, 斧 | меч, кинжал, бритва | Schwert, Dolch, Rasierer | espada, daga, cuchilla",
    brands: "victorinox, swiss army, wusthof, benchmade, kershaw | | | | |",
    harmlessOn: ["toy", "wear", "furnishing"],
    unless: `palette knife, toy knife, play knife, toy sword, foam sword, wooden sword, play kitchen knife, pirate sword, minecraft sword, pokemon sword,
      inflatable sword, plastic sword, axe body spray
      | couteau à peindre | ペインティングナイフ | игрушечный нож | Durchmesser, Pulsmesser, Höhenmesser, Entfernungsmesser, Regenmesser, Windmesser | cuchillo de juguete`,
    ignoreDescriptionOf: ["toy", "wear", "furnishing", "food", "keepsake", "care", "accessory"],
  },
  {
    id: "weapon",
    adultsOnly: true,
    names: "weapons, guns, firearms | armes | 武器, 銃 | оружие | Waffen | armas",
    signs: `firearm, air rifle, air pistol, airsoft, bb gun, ammunition, pepper spray, stun gun, fireworks kit, butane, blowtorch, pellet gun, paintball gun, paintball marker,
      taser, brass knuckles, knuckle duster, throwing star, nunchucks, compound bow, hunting bow, broadhead, firecracker
      | arme à feu, carabine, airsoft, munitions | エアガン, モデルガン | пневматический пистолет, винтовка, патроны | Luftgewehr, Softair, Munition | arma de fuego, carabina, airsoft, munición`,
    hints: "rifle, pistol, shotgun, handgun, crossbow | arbalète | クロスボウ | арбалет | Armbrust | ballesta",
    harmlessOn: ["toy", "keepsake", "food", "care"],
    unless: "water pistol, pistol grip | | | | |",
    ignoreDescriptionOf: [...INEDIBLE, "care", "food"],
  },
  {
    id: "tobacco",
    adultsOnly: true,
    names:
      "tobacco, smoking, nicotine | tabac, fumer | タバコ, たばこ, 喫煙 | табак, курение | Tabak, Rauchen | tabaco, fumar",
    signs: `cigar, cigarette, humidor, hookah, shisha, vape, nicotine, ashtray, cannabis, marijuana, cbd, thc, bong, smoking pipe, tobacco pipe, cigarillo, vaping, vaper, e cig,
      e liquid, eliquid, e juice, nic salt, elf bar, juul, iqos, snus, rolling papers, rolling tray, weed grinder, dab rig, zippo, windproof lighter, torch lighter, cohiba, montecristo
      | cigare, cigarette, vapoteuse, e-liquide, briquet, chicha, cendrier, cannabis, cbd | 葉巻, タバコ, たばこ, 灰皿, シーシャ, ベイプ, アイコス, 煙草, オイルライター | сигара, сигарета, кальян, вейп, пепельница, снюс, зажигалка
      | Zigarre, Zigarette, Zigarillo, Vape, E-Liquid, Feuerzeug, Shisha, Aschenbecher, Cannabis, CBD | cigarro, cigarrillo, vapeador, vaper, mechero, cachimba, cenicero, cannabis, cbd`,
    hints: "tobacco | tabac | | табак | Tabak | tabaco",
    harmlessOn: ["wear", "furnishing", "care", "keepsake", "toy", "accessory"],
    ignoreDescriptionOf: [...INEDIBLE, "care", "food"],
  },
  {
    id: "adult",
    adultsOnly: true,
    names: `adult goods, adult products, adult content, sex toys, erotica, nsfw | produits pour adultes, érotisme | アダルト, アダルトグッズ | товары для взрослых, эротика
      | Erotik, Erotikartikel | productos para adultos, erotismo`,
    signs: `sex, sexy, sexual, erotic, erotica, vibrator, dildo, bondage, bdsm, fetish, kama sutra, condom, nsfw, porn, adults only, adult only, adult toy, adult party game,
      adult card game, adult humor, adult humour, lingerie, negligee, crotchless, g string, strip poker, personal lubricant, penis, fuck, fucking, x rated, butt plug,
      g spot, clitoral, clitoris, orgasm, foreplay, masturbator, cock ring, anal, nipple clamps, strap on harness, kinky, aphrodisiac, bedroom game, naughty couples, naughty dice, naughty game, hentai,
      babydoll chemise, lace babydoll, garter belt, bullet vibe, furry handcuffs, edible underwear, party game for adults, card game for adults, cards against humanity
      | sexy, sexuel, érotique, sextoy, vibromasseur, coquin, préservatif, lingerie, réservé aux adultes | アダルト, 成人向け, 18禁, セクシー, コンドーム, ランジェリー
      | секс, эротический, вибратор, интимный, презерватив, только для взрослых | Sex, sexy, Erotik, erotisch, Vibrator, Dildo, Kondom, Dessous, Reizwäsche
      | sexy, sexual, erótico, vibrador, preservativo, lencería, solo para adultos`,
    unless: "sex pistols, same sex | | | | |",
    ignoreDescriptionOf: ["furnishing", "food", "wear", "care", "accessory"],
  },
  {
    id: "gambling",
    adultsOnly: true,
    names:
      "gambling, betting | jeux d'argent | ギャンブル, 賭け事 | азартные игры | Glücksspiel | juegos de azar, apuestas",
    signs: `lottery ticket, lottery scratch, lotto ticket, scratchcard, betting voucher, casino voucher | ticket de loterie, billet de loterie | 宝くじ
      | лотерейный билет | Rubbellos, Lottoschein | décimo de lotería, billete de lotería`,
    ignoreDescriptionOf: [...INEDIBLE, "care", "food"],
  },
];
