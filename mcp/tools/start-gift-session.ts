import { giftSession, type ShopOverview, startSessionInput } from "@/lib/contracts/shortlist";
import { quote } from "@/lib/contracts/text";
import { formatMoney } from "@/lib/i18n/format";
import { resultMessages } from "@/lib/i18n/messages";
import { openSession } from "@/lib/shortlist/sessions";
import { readShortlist } from "@/lib/shortlist/shortlist";
import { defineTool, SAVES } from "../define-tool";
import { lines } from "../text/lines";
import { shortlistText } from "../text/shortlist";

export const startGiftSession = defineTool({
  name: "start_gift_session",
  title: "Open the gift shop",
  description:
    "Use this when the shopper opens the app with no one in mind, asks what the shop sells, or wants to see or " +
    "resume their shortlist. Not needed before search_gifts.",
  input: startSessionInput,
  output: giftSession,
  hints: SAVES,
  status: { invoking: "Opening the shop…", invoked: "Opened the shop" },
  async run({ sessionId }, context) {
    const { services, storefront, locale } = context;
    const t = resultMessages(locale);
    const session = await openSession(services.db, sessionId, locale);
    return {
      ...(await readShortlist(services.db, storefront, session)),
      shop: await services.recommender.overview(context),
      questions: [t("askWho"), t("askBudget")],
    };
  },
  text: (session, context) =>
    lines(overviewText(session.shop, context.locale), shortlistText(session, context), ...session.questions),
});

function overviewText({ name, giftCount, prices, categories, interests }: ShopOverview, locale: string): string {
  const t = resultMessages(locale);
  if (!prices) return t("shopIsEmpty", { name });
  return lines(
    t("shopSells", {
      name,
      count: giftCount,
      lowest: formatMoney(prices.lowest, locale),
      typical: formatMoney(prices.typical, locale),
      highest: formatMoney(prices.highest, locale),
    }),
    categories.length > 0 && `${t("category")}: ${categories.map((category) => quote(category)).join(", ")}`,
    interests.length > 0 && `${t("interests")}: ${interests.map(({ label }) => label).join(", ")}`,
  );
}
