import type { Row } from "../row";

// A bottle's title often gives only its maker, grape, region or style. Common words and first names are left out.

export const WHISKIES = `glenfiddich, glenlivet, glenmorangie, macallan, lagavulin, laphroaig, talisker, ardbeg,
  balvenie, dalmore, bowmore, aberlour, highland park, johnnie walker, chivas, famous grouse, monkey shoulder,
  jameson irish, bushmills, jack daniel's, jim beam, maker's mark, woodford reserve, bulleit, buffalo trace,
  crown royal, nikka, hibiki, hakushu, cask strength, single cask`;

export const WINES = `moet, veuve clicquot, dom perignon, bollinger, taittinger, laurent perrier, ruinart, brut nv,
  brut reserve, extra brut, blanc de blancs, cremant, franciacorta, lambrusco, moscato, grand cru classe, premier cru,
  docg, gran reserva, crianza, barolo, barbaresco, brunello, amarone, valpolicella, montepulciano, primitivo,
  sangiovese, nebbiolo, tempranillo, albarino, verdejo, ribera del duero, vinho verde, syrah, grenache, zinfandel,
  viognier, chenin blanc, gewurztraminer, veltliner, chablis, sancerre, sauternes, beaujolais, pomerol, saint emilion,
  st emilion, pauillac, medoc, meursault, muscadet, chateauneuf, cotes du rhone, cotes de provence, chateau margaux,
  penfolds, yellow tail, campo viejo, casillero del diablo, whispering angel, year tawny, old tawny`;

export const BEERS = `guinness, heineken, budweiser, bud light, coors, stella artois, corona extra, peroni, carlsberg,
  brewdog, leffe, chimay, pilsner`;

const OTHER_DRINKS = `hennessy, courvoisier, remy martin, martell, bacardi, captain morgan, havana club,
  diplomatico, zacapa, smirnoff, absolut vodka, grey goose, ciroc, tanqueray, hendrick's, bombay sapphire, beefeater,
  jose cuervo, don julio, casamigos, reposado, anejo, cachaca, pisco, aperol, campari, cointreau, grand marnier,
  kahlua, disaronno, jagermeister, pimm's, ricard, pernod, ouzo, sambuca, aquavit, baijiu, shochu, umeshu, junmai,
  ginjo, daiginjo, hard seltzer`;

/** Names in Latin letters are the same in every shop, so most stand only under English. */
export const DRINK_NAMES: Row = `${WHISKIES}, ${WINES}, ${BEERS}, ${OTHER_DRINKS}
  | grand cru classé, premier cru, pomerol, saint-émilion, chablis, sancerre, sauternes, beaujolais, muscadet, côtes du rhône, châteauneuf, pineau, génépi, hydromel
  | 獺祭, 久保田, 八海山, 黒霧島, シングルモルト, モルツ, スーパードライ, 一番搾り, チューハイ, 酎ハイ, 発泡酒, 本醸造, 原酒, 生酒, 紹興酒, マッコリ, シードル, ボジョレー, バーボン, スコッチ
  | каберне, мерло, шардоне, совиньон, саперави, киндзмараули, просекко, брют, портвейн, вермут, медовуха, чача, бурбон, абсент
  | Spätburgunder, Grauburgunder, Weißburgunder, Dornfelder, Silvaner, Trollinger, Zweigelt, Spätlese, Edelbrand, Birnenbrand, Kirschwasser, Himbeergeist, Obstler, Doppelkorn, Pils, Hefeweizen
  | crianza, gran reserva, tempranillo, albariño, verdejo, garnacha, ribera del duero, tinto, pacharán, aguardiente, pisco`;
