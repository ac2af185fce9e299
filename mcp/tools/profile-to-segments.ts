import { profile, profileInput } from "@/lib/contracts/profile";
import { readProfile } from "@/lib/profile";
import { todayIn } from "@/lib/shop/calendar";
import { defineTool, READ_ONLY } from "../define-tool";
import { lines } from "../text/lines";

export const profileToSegments = defineTool({
  name: "profile_to_segments",
  title: "Understand a recipient",
  description:
    "Use this when a description of the person is long or unclear, to turn it into arguments " +
    "and learn what to ask next. Not needed when the interests are plain: call search_gifts.",
  input: profileInput,
  output: profile,
  hints: READ_ONLY,
  status: { invoking: "Reading the description…", invoked: "Read the description" },
  async run(input, context) {
    const { currency, settings } = context.storefront;
    const read = readProfile(input, {
      locale: context.locale,
      shopCurrency: currency,
      today: todayIn(settings.timeZone),
    });
    const ideas = await context.services.recommender.ideas(read, context);
    // A word that we do not know may still be one of the shop's.
    const notUnderstood = read.notUnderstood.filter((phrase) => !ideas.includes(phrase.toLowerCase()));
    return { ...read, ideas, notUnderstood };
  },
  text: ({ missing, questions, notUnderstood, ...understood }) =>
    lines(
      `Arguments for recommend_gifts: ${JSON.stringify(understood)}`,
      notUnderstood.length > 0 && `Not understood: ${JSON.stringify(notUnderstood)}`,
      missing.length > 0 && `Missing: ${missing.join(", ")}. Ask: ${questions.join(" ")}`,
    ),
});
