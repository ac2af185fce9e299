/**
 * A widget's address is its cache key in every host. A compatible change keeps it. A breaking one adds an address at
 * the front; the older ones stay, since hosts go on asking for them.
 */
export const WIDGETS = {
  cards: {
    uris: ["ui://giftgenius/cards-v1.html"],
    title: "Gift cards",
    description:
      "Shows the gift ideas as cards with picture, price and reason. Do not repeat them; add a brief comment.",
  },
  detail: {
    uris: ["ui://giftgenius/detail-v1.html"],
    title: "Gift detail",
    description: "Shows one gift's pictures, variants, delivery and returns, and lets the shopper save or order it.",
  },
  compare: {
    uris: ["ui://giftgenius/compare-v1.html"],
    title: "Gift comparison",
    description: "Shows the gifts side by side with their differences. Do not repeat the table; say which suits best.",
  },
  order: {
    uris: ["ui://giftgenius/order-v1.html"],
    title: "Gift order",
    description: "Shows the order's lines, total and status, with a button to the page where the shopper completes it.",
  },
} as const;

export type WidgetName = keyof typeof WIDGETS;
