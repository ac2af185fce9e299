import type { Phrases } from "../translation";

export const chat: Phrases<"chat"> = {
  cheaper: "дешевле, подешевле, слишком дорого",
  similar: "похож*",
  compare: "сравн*, разниц*",
  more: "ещё, еще, друг*, больше",
  order: "закаж*, заказать, купи*, куплю, беру",
  save: "сохран*, добав*",
  remove: "убер*, убрать, удал*",
  detail: "подробн*, покажи*",
  shortlist: "список, избранн*",
  status: "мой заказ, статус",
  restart: "заново, сначала, другого человека",
  anyBudget: "без ограничений, неважно, не важно, любой бюджет",
  unsure: "нет, не знаю",
  greeting: "привет, здравствуйте",
  thanks: "спасибо",
  refusal: "не",
  that: "это*, эту, его, её",
  gift: "подар*",
  also: "тоже, также, ещё, еще",
  instead: "вместо, лучше",
  number: "номер*",
  last: "последн*",
  two: "два, две",
  three: "три",
  first: "перв*",
  second: "втор*",
  third: "трет*",
  fourth: "четв*",
  fifth: "пяты*, пятого",
  sixth: "шесто*",
  seventh: "седьм*",
  dearer: "дороже, подороже",
  turn: "теперь для, сейчас для, на этот раз для",
  owned: "уже есть",
  forWhom: "для",
  later: "потом, позже",
};

export const listing: Phrases<"listing"> = {
  fireworks: "фейерверк*, петард*",
  picture: "постер*, открытк*",
  credit: "подписк*, подарочн* карт*, подарочн* сертификат*",
  holder: "конверт для",
};

export const product: Phrases<"product"> = {
  madeToOrderName: "именной, именная, именное, именные, гравировк*, с именем, персонализ*",
  madeToOrderText: "гравировк*, персонализ*",
  money: "руб*",
};

export const insights: Phrases<"insights"> = {
  aboutSomeone: "я, мой, моя, моего, моей, наш, наша, он, она, его, ее, её, который, которая, любит",
};

export const measures: Phrases<"measures"> = {
  materials: "стекло, серебро 925, позолота",
  units: "мм, см, мл, л, кг, г",
  times: "х",
  denied: "без",
};
