import type { Profile } from "@/lib/contracts/profile";
import { addToRequest, joinExclusions } from "@/lib/contracts/request";
import { formatList } from "@/lib/i18n/format";
import { act } from "./act";
import { cheaper, dearer, ideasIn, present, search } from "./ideas";
import { giftsByPlace } from "./pointing";
import { readAction } from "./read-action";
import { sayRefusal } from "./refusal";
import {
  isSomeoneElse,
  isSurelySomeoneElse,
  namedInterests,
  refine,
  saysNothing,
  withLoneNumber,
  withoutChatWords,
} from "./request";
import { NEW_PERSON } from "./situation";
import { answerSuggestions } from "./suggestions";
import type { Situation, Stage } from "./types";
import type { Cue } from "./vocabulary";

const LONGEST_SEARCH = 40;

/** Answers a message with no model: `profile_to_segments` reads it, and fixed rules do the rest. */
export async function answerByRules(stage: Stage, message: string): Promise<void> {
  const { result } = await stage.call("profile_to_segments", { description: message });
  if (result.isError) return sayRefusal(stage, result);
  const read = withoutChatWords(result.structuredContent as Profile, stage.cuesIn);
  const situation = stage.situation();
  const cues = stage.cuesIn(message);
  const profile = withLoneNumber(read, message, situation, stage.shop.currency);
  const action = readAction(message, cues, profile, situation);
  if (action) {
    if (action.verb !== "decline") keepLimits(stage, profile);
    const withNumbers = profile.notUnderstood.filter((words) => /\d/.test(words));
    if (action.verb === "order") stage.say(unplaced(stage, { ...profile, notUnderstood: withNumbers }));
    return act(stage, action);
  }

  if (saysNothing(profile)) return answerUnread(stage, message, profile, cues);

  const afresh = isSomeoneElse(profile, cues, situation.request);
  const kept = isSurelySomeoneElse(profile, cues, situation.request) ? {} : joinExclusions(situation.request ?? {}, {});
  if (afresh) stage.note({ ...NEW_PERSON, request: kept });
  if (cues.has("anyBudget") && !profile.budget) stage.note({ anyBudget: true });
  const request = refine(stage.situation().request, profile, cues);
  const like = afresh || namedInterests(profile).length > 0 ? undefined : likeIn(cues, situation);
  stage.note({ request, like });
  stage.say(unplaced(stage, profile));
  if (!profile.budget && stage.situation().shown.length > 0) {
    if (cues.has("cheaper")) return cheaper(stage);
    if (cues.has("dearer")) return dearer(stage);
  }
  const call = await search(stage, { request, like });
  await present(stage, call, afresh && stage.t("afresh"), profile.missing.includes("age"));
}

/** "Not the first, and no nuts" and "order it by Friday" say more than what to do. */
function keepLimits(stage: Stage, { avoid, neededBy, recipient: { country } }: Profile): void {
  const { request } = stage.situation();
  const limits = { avoid, ...(neededBy && { neededBy }), ...(country && { recipient: { country } }) };
  if (request && (avoid.length > 0 || neededBy || country)) stage.note({ request: addToRequest(request, limits) });
}

function unplaced({ widgetT, locale }: Stage, { notUnderstood }: Profile): string | false {
  const list = formatList(
    notUnderstood.map((words) => widgetT("quoted", { words })),
    locale,
  );
  return list !== "" && widgetT("notPlaced", { list });
}

/** The gift that the ideas should resemble, as in "similar to the second, under $40". */
function likeIn(cues: Set<Cue>, situation: Situation): string | undefined {
  const pointed = giftsByPlace(cues, situation)[0] ?? situation.focus?.giftId;
  return (cues.has("similar") ? pointed : undefined) ?? situation.like;
}

/** A few unknown words may still be something that the shop sells, and "no idea" deserves safe picks. */
async function answerUnread(stage: Stage, message: string, profile: Profile, cues: Set<Cue>): Promise<void> {
  const { request } = stage.situation();
  if (!request && (cues.has("unsure") || cues.has("gift"))) {
    return present(stage, await search(stage, { request: refine(request, profile, cues) }));
  }
  if (cues.size === 0 && message.length <= LONGEST_SEARCH && !/\d/.test(message)) {
    const call = await search(stage, { request: refine(request, { ...profile, segments: [message] }, cues) });
    const ideas = ideasIn(call);
    if (ideas && ideas.items.length > 0 && !ideas.meta.unmatched.includes(message)) return present(stage, call);
  }
  stage.say(request && unplaced(stage, profile), stage.t(request ? "notUnderstood" : "askWho"));
  stage.suggest(answerSuggestions(stage));
}
