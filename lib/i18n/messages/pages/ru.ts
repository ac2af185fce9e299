import type { Translation } from "@/lib/i18n/translator";
import type { en } from "./en";

export const ru: Translation<typeof en> = {
  giftFinder: "Подбор подарка",
  loading: "Загрузка…",
  notLoaded: "Не удалось загрузить. Проверьте подключение.",
  tryAgain: "Повторить",
  shortlist: "Список подарков",
  sharedWithYou: "С вами поделились этим списком для просмотра. Цены актуальны на сегодня.",
  emptyShortlist: "В этом списке пока ничего нет.",
  forWhom: "Кому: {name}",
  total: "Итого без доставки",
  soldOut: "Нет в наличии",
  noLongerSold: "Снято с продажи",
  seeInShop: "Открыть в магазине",
  findGift: "Подобрать подарок",
  notFound: "Такой страницы нет",
  notFoundAdvice: "Возможно, ссылка неполная или устарела. Проверьте её или попросите новую.",
  failed: "Что-то пошло не так",
  failedAdvice: "Сбой на нашей стороне. Повторите попытку чуть позже.",
  reference: "Код ошибки: {reference}",
};
