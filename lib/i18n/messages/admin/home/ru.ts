import type { Translation } from "@/lib/i18n/translator";
import type { en } from "./en";

export const ru: Translation<typeof en> = {
  welcome: "Добро пожаловать!",
  demoLead: "Пока помощник по подаркам показывает демотовары. Четыре шага — и это ваш магазин.",
  openPreview: "Посмотреть как покупатель",
  checklist: "Подготовка магазина",
  done: "Готово",
  setUp: "Настроить",
  change: "Изменить",
  catalogStep: "Добавьте товары",
  catalogText: "Сначала вы увидите, что изменится.",
  catalogDone: "Последний импорт: {time}",
  detailsStep: "Расскажите о магазине",
  detailsText: "Название, значок и адрес почты для покупателей.",
  checkoutStep: "Выберите способ оплаты",
  checkoutText: "Сейчас: {mode}",
  connectStep: "Откройте доступ покупателям",
  connectText: "В ChatGPT, на вашем сайте или и там, и там.",
  connector: "Адрес коннектора",
  connectorHint:
    "В настройках ChatGPT включите режим разработчика и добавьте приложение с этим адресом, без аутентификации.",
  snippet: "Код для сайта",
  snippetHint: "Вставьте его на страницу {site} туда, где должен появиться помощник. На других сайтах он не работает.",
  snippetNeedsUrl: "Он работает только на вашем сайте, поэтому сначала укажите его адрес на шаге 2.",
  notPublic:
    "Для ChatGPT и покупателей нужен публичный адрес https://, а у сервера его пока нет. Попросите администратора задать PUBLIC_URL.",
  copy: "Копировать",
  copied: "Скопировано",
  toFulfil: "Заказы к отправке",
  awaitingPayment: "Ждут оплаты",
  requestsThisWeek: "Запросы за 7 дней",
  unmetThisWeek: "Интересы без предложений за 7 дней",
  flaggedOrders: "Заказы, где нужен возврат или проверка оплаты: {count}.",
  failedMail: "Не удалось отправить {count, plural, one {# письмо} few {# письма} other {# писем}}.",
  failedRefresh: "Последнее обновление каталога не удалось: цены и остатки могут быть устаревшими.",
};
