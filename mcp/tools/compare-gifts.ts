import { compareGifts as compare } from "@/lib/catalog/comparison";
import { compareInput, comparison } from "@/lib/contracts/comparison";
import { quote } from "@/lib/contracts/text";
import { formatMoney } from "@/lib/i18n/format";
import { resultMessages } from "@/lib/i18n/messages";
import { defineTool, READ_ONLY } from "../define-tool";
import { lines, row } from "../text/lines";

export const compareGifts = defineTool({
  name: "compare_gifts",
  title: "Compare gifts",
  description:
    "Use this when the shopper cannot choose between 2 to 4 gifts already shown, or asks how they differ or " +
    "which is better. " +
    "Not for one gift (use get_gift) or for products from elsewhere.",
  input: compareInput,
  output: comparison,
  hints: READ_ONLY,
  widget: "compare",
  status: { invoking: "Comparing gifts…", invoked: "Compared the gifts" },
  run: (input, { services, storefront, locale }) => compare(services.db, storefront, input, locale),
  text: ({ gifts, differences }, { locale }) =>
    lines(
      ...gifts.map(
        ({ id, title, price, summary, url }, index) =>
          `${index + 1}. ${row(quote(title, 120), formatMoney(price, locale), summary && quote(summary, 160), `id: ${id}`, url)}`,
      ),
      ...differences.map(
        ({ label, values }) => `${label}: ${row(...values.map((value, index) => `(${index + 1}) ${value}`))}`,
      ),
      differences.length === 0 && resultMessages(locale)("noDifferences"),
    ),
});
