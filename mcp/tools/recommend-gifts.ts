import { recommendation, recommendInput } from "@/lib/contracts/recommendation";
import { quote } from "@/lib/contracts/text";
import { defineTool, READ_ONLY } from "../define-tool";
import { recommendationText } from "../text/recommendation";

const languageNames = new Intl.DisplayNames("en", { type: "language" });

export const recommendGifts = defineTool({
  name: "recommend_gifts",
  title: "Find gift ideas",
  description: ({ catalog, currency, settings }) =>
    "Use this when someone wants to find gift or present ideas for a person (mother, dad, partner, kid, friend, " +
    "colleague) or a team, or wants earlier ideas cheaper or different. One call is enough: pass what they love " +
    "and every constraint named. " +
    (settings.sells ? `The shop sells ${quote(settings.sells, 80)}. ` : "") +
    `Write ideas, style, kinds and mustHave in ${languageNames.of(catalog?.language ?? "en")}; prices are in ${currency}. ` +
    "Not for poems, gift tax, wrapping, returns or shopping for oneself.",
  input: recommendInput,
  output: recommendation,
  hints: READ_ONLY,
  widget: "cards",
  status: { invoking: "Finding gifts…", invoked: "Found gift ideas" },
  async run(input, context) {
    const answer = await context.services.recommender.recommend(input, context);
    context.services.insights.countRequest(input, answer, context);
    return answer;
  },
  text: recommendationText,
});
