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
  input: z.strictObject({
    giftId,
    variantId: z.string().max(500).optional().describe('A variant to list first, e.g. "red-m"'),
    options: z
      .record(z.string().max(200), z.string().max(200))
      .refine((options) => Object.keys(options).length <= 20, "takes at most 20 options")
      .optional()
      .describe('Finds unlisted variants, e.g. {"Size":"M"}'),
    sessionId: sessionId.optional(),
  }),
  output: giftResult,
  hints: READ_ONLY,
  widget: "detail",
  status: { invoking: "Opening the gift…", invoked: "Opened the gift" },
  async run({ giftId, variantId, options }, { services, storefront, locale }) {
    const described = await describeGift(services.db, storefront, giftId, locale, { variantId, options });
    services.insights.count("opened", [giftId]);
    return { ...described, checkout: checkoutMode(storefront) };
  },
  text: giftText,
});
