// Each value lists phrases in lower case, with commas between them. A * stands for any further letters.

/** What a shopper says to the preview page's chat about the gifts on screen. `profile_to_segments` reads the rest. */
export const chat = {
  cheaper: "cheaper, less expensive, too expensive, too pricey, too much, lower price*",
  similar: "similar, more like, something like, like that, like this",
  compare: "compar*, difference*, versus, vs",
  more: "more, other, others, another, else, different",
  order: "order, buy, purchase, i'll take, check out, checkout",
  save: "save, keep, add, shortlist",
  remove: "remove, drop, delete",
  detail: "detail*, tell me, more about, show, open, see",
  shortlist: "shortlist, my list, saved",
  status: "my order, order status",
  restart: "start over, start again, restart, someone else, another person",
  anyBudget: "no budget, no limit, any price, any budget, doesn't matter, don't have a budget, don't have one",
  unsure: "no, none, nope, no idea, don't know, not sure, skip",
  greeting: "hi, hello, hey, help",
  thanks: "thanks, thank you, perfect, great",
  refusal: "not, don't, do not, never",
  that: "that, this, it, those, these",
  gift: "gift*, present*, something for, ideas for",
  also: "also, too, as well",
  instead: "instead, rather",
  number: "number, numbers, no.",
  last: "last",
  two: "two",
  three: "three",
  first: "first, 1st",
  second: "second, 2nd",
  third: "third, 3rd",
  fourth: "fourth, 4th",
  fifth: "fifth, 5th",
  sixth: "sixth, 6th",
  seventh: "seventh, 7th",
  dearer: "more expensive, pricier, dearer, too cheap, higher price*, more premium",
  turn: "now for, now something for, now one for, now a gift for, next for, next is, this time for, another one for",
  owned: "already, has got, owns",
  forWhom: "for",
  later: "later, for now, for me",
};

/** Words in a title by which goods are told that the directory does not allow. */
export const listing = {
  fireworks: "firework, fireworks, firecracker*",
  /** Goods that only show fireworks. */
  picture: "print*, poster*, card*, puzzle*, shirt*, mug*",
  credit: "subscription*, membership*, gift card*, gift certificate*, gift voucher*, store credit",
  /** Goods that only hold a gift card. */
  holder: "gift card holder*, gift card box*, gift certificate holder*, gift voucher holder*, gift voucher box*",
};

/** Words in a product's text that the console and the order pages look for. */
export const product = {
  /** In its name, these say that the buyer supplies something. */
  madeToOrderName:
    "personalis*, personaliz*, custom*, engrav*, monogram*, name, names, nameplate*, initial, initials, your own, your text, your photo*",
  /** The same in its description or tags, where "custom" and "engraved" alone say too little. */
  madeToOrderText:
    "personalise, personalised, personalisation, personalize, personalized, personalization, engravable, be engraved, with your name*, with your initial*, with your photo*, with your text",
  /** Follows the amount of a price that has no currency sign or code. */
  money: "dollar*, euro, euros",
};

/** Words that make a shopper's term a sentence about a person, which Insights never keeps. */
export const insights = {
  aboutSomeone:
    "i, my, our, he, she, his, her, him, they, their, who, is, has, was, likes, loves, named, called, mr, mrs, ms, dr",
};

/** Words by which a description gives materials and measurements. */
export const measures = {
  /** Materials that the glossary knows only as something to drink from, or as a colour. */
  materials: "glass, sterling silver, gold vermeil, solid gold, gold plated, silver plated",
  units: "kg, g",
  /** Stands between two dimensions. */
  times: "x, ×",
  /** Comes before a material that the product is not made of. */
  denied: "no, not, without, like, faux, vegan, imitation",
};
