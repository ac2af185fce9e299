import { recommendation, recommendInput } from "@/lib/contracts/recommendation";
import { defineTool, READ_ONLY } from "../define-tool";
import { howToWrite } from "../manifest/how-to-write";
import { recommendationText } from "../text/recommendation";

export const recommendGifts = defineTool({
  name: "recommend_gifts",
  title: "Show gift ideas",
  description: (storefront) =>
    "Use this when gift or present ideas are to be shown to the shopper. For a new person, call search_gifts first, " +
    "and pass your picks with its searchId and the same wishes and filters. With no picks the shop chooses, so one call is " +
    "enough when they want earlier ideas cheaper, different or more. " +
    howToWrite(storefront) +
    " Not for poems, gift tax, wrapping, returns or shopping for oneself.",
  input: recommendInput,
  output: recommendation,
  hints: READ_ONLY,
  widget: "cards",
  status: { invoking: "Finding gifts…", invoked: "Found gift ideas" },
  async run(input, context) {
    const answer = await context.services.recommender.recommend(input, context);
    const causeOf = await context.services.recommender.causes(input, context);
    const outcome = { isServed: answer.items.length > 0, unmatched: answer.meta.unmatched, causeOf };
    context.services.insights.count(
      "shown",
      answer.items.map(({ id }) => id),
    );
    // The search that the picks came from has been counted.
    if (!input.picks?.length) context.services.insights.countRequest(input, outcome, context);
    return answer;
  },
  text: recommendationText,
});
