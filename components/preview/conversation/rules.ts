import { textOf } from "@/components/host/connector";
import type { Profile } from "@/lib/contracts/profile";
import { act } from "./act";
import { ideasIn, present, search } from "./ideas";
import { readAction } from "./read-action";
import { isSomeoneElse, namedInterests, refine, saysNothing, withLoneNumber } from "./request";
import { NEW_PERSON } from "./situation";
import { answerSuggestions } from "./suggestions";
import type { Stage } from "./types";
import { type Cue, cuesIn } from "./vocabulary";

const LONGEST_SEARCH = 40;

/** Answers a message with no model: `profile_to_segments` reads it, and fixed rules do the rest. */
export async function answerByRules(stage: Stage, message: string): Promise<void> {
  const { result } = await stage.call("profile_to_segments", { description: message });
  if (result.isError) return stage.say(textOf(result));
  const read = result.structuredContent as Profile;
  const situation = stage.situation();
  const action = readAction(message, read, situation);
  if (action) return act(stage, action);

  const cues = cuesIn(message);
  const profile = withLoneNumber(read, message, situation, stage.shop.currency);
  if (saysNothing(profile)) return answerUnread(stage, message, profile, cues);

  const afresh = isSomeoneElse(profile, cues, situation.request);
  if (afresh) stage.note(NEW_PERSON);
  if (cues.has("anyBudget") && !profile.budget) stage.note({ anyBudget: true });
  const { request, like } = stage.situation();
  const call = await search(stage, {
    request: refine(request, profile, cues),
    like: namedInterests(profile).length > 0 ? undefined : like,
  });
  await present(stage, call, afresh && stage.t("afresh"), profile.missing.includes("age"));
}

/** A few unknown words may still be something that the shop sells, and "no idea" deserves safe picks. */
async function answerUnread(stage: Stage, message: string, profile: Profile, cues: Set<Cue>): Promise<void> {
  const { request } = stage.situation();
  if (!request && (cues.has("unsure") || cues.has("gift"))) {
    return present(stage, await search(stage, { request: refine(request, profile, cues) }));
  }
  if (cues.size === 0 && message.length <= LONGEST_SEARCH) {
    const call = await search(stage, { request: refine(request, { ...profile, segments: [message] }, cues) });
    const ideas = ideasIn(call);
    if (ideas && ideas.items.length > 0 && !ideas.meta.unmatched.includes(message)) return present(stage, call);
  }
  stage.say(stage.t(request ? "notUnderstood" : "askWho"));
  stage.suggest(answerSuggestions(stage));
}
