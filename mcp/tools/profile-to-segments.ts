import { profile, profileInput } from "@/lib/contracts/profile";
import { readProfile } from "@/lib/profile";
import { defineTool, READ_ONLY } from "../define-tool";
import { lines } from "../text/lines";

export const profileToSegments = defineTool({
  name: "profile_to_segments",
  title: "Understand a recipient",
  description:
    "Use this when a description of the person is long or unclear, to turn it into interests, exclusions and a " +
    "budget, and to learn what to ask next. Not needed when the interests are plain: call search_gifts directly.",
  input: profileInput,
  output: profile,
  hints: READ_ONLY,
  status: { invoking: "Reading the description…", invoked: "Read the description" },
  async run(input, context) {
    const read = readProfile(input, { locale: context.locale, shopCurrency: context.storefront.currency });
    return { ...read, ideas: await context.services.recommender.ideas(read, context) };
  },
  text: ({ missing, questions, ...understood }) =>
    lines(
      `Arguments for recommend_gifts: ${JSON.stringify(understood)}`,
      missing.length > 0 && `Missing: ${missing.join(", ")}. Ask: ${questions.join(" ")}`,
    ),
});
