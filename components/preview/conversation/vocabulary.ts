/**
 * The words of the chat itself, in the six languages. What a message says of a person is read by
 * `profile_to_segments`. A closing * stands for any ending.
 */
const PHRASES = {
  cheaper:
    "cheaper, less expensive, too expensive, too pricey, too much, lower price*, moins cher*, trop cher*, günstiger*, " +
    "billiger*, zu teuer, más barat*, más económic*, demasiado car*, muy car*, дешевле, подешевле, слишком дорого, " +
    "安い, 安く, 安め, 高すぎ",
  similar:
    "similar, more like, something like, like that, like this, similaire*, semblable*, du même genre, ähnlich*, parecid*, similares, " +
    "похож*, 似た, 似て, 類似",
  compare:
    "compar*, difference*, versus, vs, différence*, vergleich*, unterschied*, compár*, diferencia*, сравн*, разниц*, " +
    "比較, 比べ, 違い",
  more:
    "more, other, others, another, else, different, autre*, encore, plus d'idées, mehr, weitere*, andere*, más, otr*, " +
    "ещё, еще, друг*, больше, もっと, ほか, 他の, 別の",
  order:
    "order, buy, purchase, i'll take, check out, checkout, command*, achet*, achèt*, je prends, bestell*, kauf*, " +
    "ich nehme, pedir, pide, pídel*, compra, comprar*, cómpral*, me llevo, закаж*, заказать, купи*, куплю, беру, " +
    "注文, 購入, 買い, 買う",
  save: "save, keep, add, shortlist, enregistr*, garde*, ajout*, merke*, speicher*, guard*, guárd*, añad*, сохран*, добав*, 保存, 追加",
  remove:
    "remove, drop, delete, retir*, enlèv*, supprim*, entfern*, lösch*, quit*, elimin*, убер*, убрать, удал*, 削除, 外して",
  detail:
    "detail*, tell me, more about, show, open, see, détail*, montre*, voir, zeig*, mehr über, detalle*, muéstra*, ver, " +
    "подробн*, покажи*, 詳しく, 詳細, 見せて",
  shortlist: "shortlist, my list, saved, sélection, ma liste, merkliste, mi lista, favoritos, список, избранн*, リスト",
  status: "my order, order status, ma commande, meine bestellung, mi pedido, мой заказ, статус, 注文状況, 注文の状況",
  restart:
    "start over, start again, restart, someone else, another person, recommenc*, quelqu'un d'autre, von vorn*, " +
    "jemand ander*, empezar de nuevo, otra persona, заново, сначала, другого человека, 最初から, 別の人",
  anyBudget:
    "no budget, no limit, any price, any budget, doesn't matter, don't have a budget, don't have one, pas de budget, " +
    "sans limite, pas de limite, peu importe, kein budget, kein limit, egal, sin límite, sin presupuesto, da igual, " +
    "без ограничений, неважно, не важно, любой бюджет, 上限なし, 予算なし, 予算はない, いくらでも",
  unsure:
    "no, none, nope, no idea, don't know, not sure, skip, non, aucun*, sais pas, nein, keine ahnung, weiß nicht, " +
    "no sé, ni idea, нет, не знаю, いいえ, わからない, 分からない, わかりません",
  greeting: "hi, hello, hey, help, bonjour, salut, hallo, hilfe, hola, ayuda, привет, здравствуйте, こんにちは",
  thanks: "thanks, thank you, perfect, great, merci, parfait, danke, gracias, perfecto, спасибо, ありがとう",
  refusal: "not, don't, do not, never, pas, nicht, no quiero, no me gusta, ese no, este no, не, いらない, ないで, 以外",
  that:
    "that, this, it, those, these, celui*, celle*, ça, ceci, le, la, das, dies*, es, ese, esa, este, esta, eso, lo, " +
    "это*, эту, его, её, それ, これ, あれ",
  gift: "gift*, present*, something for, ideas for, cadeau*, geschenk*, etwas für, regal*, algo para, подар*, プレゼント, ギフト, 贈り物",
  also: "also, too, as well, aussi, également, auch, außerdem, también, además, тоже, также, ещё, еще, も好き, それと",
  instead:
    "instead, rather, plutôt, à la place, stattdessen, lieber, en su lugar, en vez, mejor, вместо, лучше, 代わりに, やっぱり",
  last: "last, derni*, letzte*, últim*, последн*, 最後",
  two: "two, deux, zwei, beiden, dos, два, две, 2つ, 二つ",
  three: "three, trois, drei, tres, три, 3つ, 三つ",
};

const ORDINALS = [
  "first, 1st, premi*, erste*, primer*, перв*, 最初の, 1番目, 一番目, 1つ目",
  "second, 2nd, deuxième, seconde, zweite*, segund*, втор*, 2番目, 二番目, 2つ目",
  "third, 3rd, troisième, dritte*, tercer*, трет*, 3番目, 三番目, 3つ目",
  "fourth, 4th, quatrième, vierte*, cuart*, четв*, 4番目, 四番目, 4つ目",
  "fifth, 5th, cinquième, fünfte*, quint*, пяты*, пятого, 5番目, 五番目, 5つ目",
  "sixth, 6th, sixième, sechste*, sext*, шесто*, 6番目, 六番目, 6つ目",
  "seventh, 7th, septième, siebte*, séptim*, седьм*, 7番目, 七番目, 7つ目",
].map(patternOf);

export type Cue = keyof typeof PHRASES;

const PATTERNS = Object.entries(PHRASES).map(([cue, phrases]) => [cue as Cue, patternOf(phrases)] as const);

function patternOf(phrases: string): RegExp {
  const alternatives = phrases.split(", ").map((phrase) =>
    // Japanese has no spaces to mark where a word ends.
    /[\u3040-\u9fff]/.test(phrase) ? phrase : `(?<![\\p{L}\\d])${phrase.replace("*", "\\p{L}*")}(?![\\p{L}\\d])`,
  );
  return new RegExp(alternatives.join("|"), "u");
}

export function plain(message: string): string {
  return message.normalize("NFKC").toLowerCase().replaceAll("’", "'");
}

export function cuesIn(message: string): Set<Cue> {
  const words = plain(message);
  return new Set(PATTERNS.filter(([, pattern]) => pattern.test(words)).map(([cue]) => cue));
}

/** The places named by words such as "second", from 0. */
export function ordinalsIn(message: string): number[] {
  const words = plain(message);
  return ORDINALS.flatMap((pattern, place) => (pattern.test(words) ? place : []));
}

/** Written with either decimal mark, and with or without a mark between thousands. */
export function numbersIn(message: string): number[] {
  const written = plain(message).matchAll(/(?<![a-z\d])(\d{1,3}(?:[,. ]\d{3})+|\d+)(?:[.,](\d{1,2}))?(?![a-z\d番つ])/g);
  return [...written].map(([, whole = "", fraction = "0"]) => Number(`${whole.replace(/\D/g, "")}.${fraction}`));
}
