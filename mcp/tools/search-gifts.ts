import { searchInput, searchResult } from "@/lib/contracts/search";
import { quote } from "@/lib/contracts/text";
import { defineTool, READ_ONLY } from "../define-tool";
import { howToWrite } from "../manifest/how-to-write";
import { searchText } from "../text/search";

export const searchGifts = defineTool({
  name: "search_gifts",
  title: "Search the shop for gifts",
  description: (storefront) =>
    "Use this when someone wants to find gift or present ideas for a person (mother, dad, partner, kid, friend, " +
    "colleague) or a team, names a product, or asks about this shop's best sellers, shipping or returns. It gives " +
    "you up to 24 candidates to read and shows the shopper nothing: choose the best, and pass them to " +
    "recommend_gifts as picks. Soft arguments only order the gifts; filters remove them, so pass every constraint named. " +
    (storefront.settings.sells ? `The shop sells ${quote(storefront.settings.sells, 80)}. ` : "") +
    howToWrite(storefront) +
    " Not for poems, gift tax, wrapping or shopping for oneself.",
  input: searchInput,
  output: searchResult,
  hints: READ_ONLY,
  status: { invoking: "Looking through the shop…", invoked: "Looked through the shop" },
  async run(input, context) {
    const found = await context.services.recommender.search(input, context);
    const isServed = found.candidates.some(({ nearest }) => !nearest);
    const causeOf = await context.services.recommender.causes(input, context);
    context.services.insights.countRequest(input, { isServed, unmatched: found.unmatched, causeOf }, context);
    return found;
  },
  text: searchText,
});
