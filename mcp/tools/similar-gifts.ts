import { sessionId } from "@/lib/contracts/fields";
import { recommendation, similarInput } from "@/lib/contracts/recommendation";
import { defineTool, READ_ONLY } from "../define-tool";
import { recommendationText } from "../text/recommendation";

export const similarGifts = defineTool({
  name: "similar_gifts",
  title: "Find similar gifts",
  description:
    "Use this when the shopper likes one gift already shown and wants more like it, or an alternative to it. " +
    "Pass on the earlier filters. Not for a new person, interest or budget alone: use recommend_gifts.",
  input: similarInput.extend({ sessionId: sessionId.optional() }),
  output: recommendation,
  hints: READ_ONLY,
  widget: "cards",
  status: { invoking: "Finding similar gifts…", invoked: "Found similar gifts" },
  run: (input, context) => context.services.recommender.similar(input, context),
  text: recommendationText,
});
