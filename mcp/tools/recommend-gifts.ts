import { recommendation, recommendInput } from "@/lib/contracts/recommendation";
import { defineTool, READ_ONLY } from "../define-tool";
import { recommendationText } from "../text/recommendation";

const languageNames = new Intl.DisplayNames("en", { type: "language" });

export const recommendGifts = defineTool({
  name: "recommend_gifts",
  title: "Find gift ideas",
  description: ({ catalog, currency }) =>
    "Use this when someone wants gift or present ideas for a person or a team, or wants earlier ideas cheaper or " +
    "different. It works in one call: pass the interests and every constraint named. " +
    `Write ideas in ${languageNames.of(catalog?.language ?? "en")}; prices are in ${currency}. ` +
    "Not for poems, wrapping, returns or other advice.",
  input: recommendInput,
  output: recommendation,
  hints: READ_ONLY,
  widget: "cards",
  status: { invoking: "Finding gifts…", invoked: "Found gift ideas" },
  run: (input, context) => context.services.recommender.recommend(input, context),
  text: recommendationText,
});
