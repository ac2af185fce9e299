import { z } from "zod";
import { describeGift } from "@/lib/catalog/gift-detail";
import { giftId, sessionId } from "@/lib/contracts/fields";
import { giftResult } from "@/lib/contracts/gift";
import { checkoutMode } from "@/lib/orders/checkout-mode";
import { defineTool, READ_ONLY } from "../define-tool";
import { giftText } from "../text/gift";

export const getGift = defineTool({
  name: "get_gift",
  title: "Show one gift",
  description:
    "Use this when the shopper wants the details, sizes, colours, stock, shipping or returns policy of " +
    "one gift already shown. " +
    "Not for finding ideas: use recommend_gifts.",
  input: z.strictObject({ giftId, sessionId: sessionId.optional() }),
  output: giftResult,
  hints: READ_ONLY,
  widget: "detail",
  status: { invoking: "Opening the gift…", invoked: "Opened the gift" },
  run: async ({ giftId }, { services, storefront, locale }) => ({
    ...(await describeGift(services.db, storefront, giftId, locale)),
    checkout: checkoutMode(storefront),
  }),
  text: giftText,
});
