import type { Fields } from "@/components/bridge/types";
import type { GiftResult } from "@/lib/contracts/gift";
import { clip } from "@/lib/contracts/text";
import { formatOptions } from "@/lib/i18n/format";
import { cheaper, dearer, more, searchAgain, setBudget } from "./ideas";
import { sayRefusal } from "./refusal";
import { namedInterests } from "./request";
import { joinIds, knownGift, NEW_PERSON } from "./situation";
import { interestSuggestions } from "./suggestions";
import type { Action, GiftVerb, Pick, Stage } from "./types";

const MOST_COMPARED = 4;
const USUALLY_COMPARED = 3;
const MOST_CHOICES = 8;

export async function act(stage: Stage, action: Action): Promise<void> {
  const { request = { segments: [] }, orderId } = stage.situation();
  switch (action.verb) {
    case "cheaper":
      return cheaper(stage, action.than, action.alike);
    case "dearer":
      return dearer(stage);
    case "decline":
      stage.say(stage.t(action.because));
      return stage.suggest(
        action.because === "maybeSomeoneNew" ? [{ label: stage.t("someoneNew"), action: { verb: "restart" } }] : [],
      );
    case "more":
      return more(stage);
    case "budget":
      return setBudget(stage, action.budget);
    case "interest":
      return searchAgain(stage, { segments: [...namedInterests(request), action.segment] });
    case "compare":
      return compare(stage, action.giftIds ?? []);
    case "shortlist":
      return callAndShow(stage, "start_gift_session", {});
    case "status":
      return callAndShow(stage, "get_order_status", { orderId });
    case "thanks":
      return stage.say(stage.t("welcome"));
    case "restart":
      stage.note(NEW_PERSON);
      stage.say(stage.t("askWho"));
      return stage.suggest(interestSuggestions(stage));
    default:
      return actOnGift(stage, action);
  }
}

async function callAndShow(stage: Stage, name: string, args: Fields, lead?: string): Promise<void> {
  const call = await stage.call(name, args);
  if (call.result.isError) return sayRefusal(stage, call.result);
  stage.say(lead);
  await stage.show(call);
}

/** The gifts named, or else those ticked in a widget, or else the first few. */
async function compare(stage: Stage, named: string[]): Promise<void> {
  const { selected, shown, request } = stage.situation();
  const chosen = named.length > 0 ? named : selected;
  const giftIds =
    chosen.length > 1 ? chosen.slice(0, MOST_COMPARED) : joinIds(chosen, shown).slice(0, USUALLY_COMPARED);
  if (giftIds.length < 2) return stage.say(stage.t("tooFewToCompare"));
  const currency = request?.budget?.currency;
  await callAndShow(stage, "compare_gifts", { giftIds, currency }, stage.t("sideBySide"));
}

async function actOnGift(stage: Stage, action: { verb: GiftVerb; pick?: Pick; quantity?: number }): Promise<void> {
  const { verb, quantity } = action;
  const situation = stage.situation();
  const { shown, focus, saved, dismissed, like } = situation;
  // Guessing is harmless when it only brings more ideas.
  const obvious = shown.length === 1 || verb === "similar" ? shown[0] : undefined;
  const pick = action.pick ?? focus ?? (obvious === undefined ? undefined : { giftId: obvious });
  if (!pick) {
    stage.say(stage.t("whichOne"));
    const labelOf = (giftId: string): string => clip(knownGift(situation, giftId).title, 40);
    const choices = shown.slice(0, MOST_CHOICES);
    return stage.suggest(
      choices.map((giftId) => ({ label: labelOf(giftId), action: { ...action, pick: { giftId } } })),
    );
  }

  const { giftId } = pick;
  if (verb === "similar") return searchAgain(stage, {}, giftId);
  if (verb === "detail") return callAndShow(stage, "get_gift", { giftId });
  if (verb === "order") return order(stage, pick, quantity);
  if (verb === "save") {
    stage.note({ focus: pick });
    return callAndShow(stage, "update_shortlist", { add: [pick] }, stage.t("saved"));
  }
  if (saved.includes(giftId)) return callAndShow(stage, "update_shortlist", { remove: [giftId] }, stage.t("removed"));
  stage.note({ dismissed: joinIds(dismissed, [giftId]) });
  return searchAgain(stage, {}, like);
}

/** A size, a colour or a name to engrave is the shopper's to give, never ours. */
async function order(stage: Stage, pick: Pick, quantity: number | undefined): Promise<void> {
  if (pick.variantId === undefined) {
    const detail = await stage.call("get_gift", { giftId: pick.giftId });
    const { gift, checkout } = (detail.result.structuredContent ?? {}) as Partial<GiftResult>;
    const variants = gift?.variants ?? [];
    if (checkout !== "shop" && gift?.personalisation.some(({ required }) => required)) {
      stage.say(stage.t("giveText"));
      return stage.show(detail);
    }
    if (variants.length > 1) {
      stage.say(stage.t("chooseVariant"));
      await stage.show(detail);
      const choices = variants.filter(({ available }) => available);
      return stage.suggest(
        (choices.length > MOST_CHOICES ? [] : choices).map(({ id, options }) => ({
          label: clip(formatOptions(options) || id, 40),
          action: { verb: "order", pick: { ...pick, variantId: id }, quantity },
        })),
      );
    }
  }
  const { request } = stage.situation();
  const wishes = {
    quantity: quantity ?? request?.quantity,
    deliverOn: request?.neededBy,
    country: request?.recipient?.country,
  };
  await callAndShow(stage, "create_gift_order", { ...pick, ...wishes }, stage.t("orderReady"));
}
