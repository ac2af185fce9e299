export const en = {
  language: "English",
  privacy: "Privacy",
  terms: "Terms of use",
  support: "Support",
  contact: "Contact the shop",
  noContact: "The shop has not yet given an address.",

  privacyIntro:
    "The shop that runs {name} is responsible for the data described here. You need no account, and nothing is sold or used for advertising.",
  dataHeading: "What we use, and why",
  dataSearch:
    "To find gifts, we use what you or your chat assistant send about the person: interests, age, relationship, occasion, budget and what to avoid. The request itself is not stored, and the assistant does not send us the rest of your conversation.",
  dataCounts:
    "To improve the range, we keep daily totals of searches by interest, occasion and price band. An interest that the shop could not serve may be kept in up to three of your words. These totals do not say who asked.",
  dataShortlist:
    "A shortlist holds the gifts that you save, whom you say they are for, and your language. Anyone with its link can read it.",
  dataOrder:
    "To carry out an order, we keep the gifts, your name and e-mail address, any company details, the recipient’s name and postal or e-mail address, your message and the delivery date. We never see card details.",
  dataHandOff:
    "To prepare an order, we keep the gifts and any message, delivery date or recipient’s e-mail address that you give. You enter your address and pay on the shop’s own site, under its own privacy policy.",
  dataTechnical:
    "To limit abuse, we count requests by network address and by the anonymous id that a chat service sends. The counts are gone within an hour. Our log holds neither, nor anything that you typed.",
  dataBrowser:
    "We set no cookies for shoppers. On the web, your browser keeps the conversation until you close the tab, and the key to your shortlist until you clear this site’s data.",
  recipientsHeading: "Who receives it",
  recipientsAlways:
    "The shop, its hosting provider, and whoever delivers your order. Your chat service sees our answers, under its own policy. The servers that hold product pictures see your network address when a picture loads.",
  recipientsMail: "The shop’s e-mail provider carries the messages about an order.",
  recipientsStripe: "Stripe takes the payment, and receives your e-mail address and the order’s items and total.",
  recipientsModel:
    "What you type into the chat on this site’s home page, and the gifts found, go to the provider of the language model that answers. We do not store them.",
  retentionHeading: "How long we keep it",
  retentionShopping:
    "Daily totals are kept for {counts, plural, one {# day} other {# days}}. A shortlist is deleted {session, plural, one {# day} other {# days}} after its last use.",
  retentionOrders:
    "An order that you never confirm is deleted {unused, plural, one {# day} other {# days}} after it lapses. Personal details of one that is not paid here are erased {unpaid, plural, one {# day} other {# days}} after it ends. Records of sent e-mails are kept for {mail, plural, one {# day} other {# days}}, and a form that you have to correct for about {draft} minutes.",
  retentionRecords:
    "Paid orders stay in the shop’s records until it erases them. Its backups may hold data for longer than these periods.",
  controlsHeading: "Your choices",
  controls:
    "You can take gifts off your shortlist, and disconnect the app in your chat service, at any time. To see, correct or erase the details of an order, as buyer or recipient, write to the shop. Erasing leaves only what its accounts need: the items, amounts, country and dates.",

  termsIntro:
    "{name} suggests gifts from one shop’s catalog, free of charge. That shop is the seller of everything that you order.",
  suggestionsHeading: "Suggestions",
  suggestions:
    "Suggestions are made automatically from the shop’s product information, and can be wrong. Where an allergy or a child’s age matters, check the product’s own label before you give it.",
  pricesHeading: "Prices",
  prices:
    "Prices are in {currency}, before shipping.{tax, select, true { They include tax.} false { They do not include tax.} other {}} Amounts in other currencies and delivery dates are estimates. The total at checkout is the one that counts.",
  ordersHeading: "Orders and payment",
  ordersInChat: "Nothing that you say in a chat charges you or reserves a gift.",
  ordersCheckout:
    "{checkout, select, test {Orders here are tests: nothing is charged or delivered.} shop {You order and pay on the shop’s own site, under its terms of sale.} invoice {You confirm on the order page and pay by invoice. An order that is not paid in time lapses.} other {You confirm on the order page and pay through Stripe. An order that is not paid in time lapses.}}",
  returnsHeading: "Returns",
  noReturnsPolicy: "Ask the shop about returning or exchanging a gift.",
  legalRights: "Nothing here limits the rights that the law gives you as a consumer.",
  useHeading: "Fair use",
  use: "You must be at least 13, and old enough under your local law to buy what you order. Give other people’s details only to send them a gift. Keep your order link private: whoever has it can open the order. Excessive or automated use may be limited.",

  supportIntro: "Answers to common questions. For anything else, write to the shop.",
  startHeading: "How do I start?",
  start:
    "In ChatGPT, type @ and pick {name}. Say who the gift is for, what they like and your budget, such as “{example}”.",
  nothingFitsHeading: "Why so few ideas?",
  nothingFits:
    "Only gifts that are in stock and meet all that you asked for are shown. Name another interest, raise the budget, or rule out less.",
  noCardsHeading: "The cards do not appear",
  noCards: "Ask again in a new chat, or ask for the ideas as text: every answer is complete without the cards.",
  whereHeading: "Where is my order?",
  where:
    "{checkout, select, test {Orders here are tests, so nothing will arrive.} shop {You ordered on the shop’s own site, so see its confirmation, or write to the shop.} other {Open your order link, or ask in the same chat. To change or cancel it, write to the shop with the order number.}}",
};
