import { checked, fields, listOrEmpty, text } from "@/components/bridge/readers";
import * as results from "@/components/bridge/results";
import { type Fields, PICK_GIFTS } from "@/components/bridge/types";
import { showIdeas } from "@/components/widgets/state/views";
import type { Widget } from "@/components/widgets/state/widget";
import { addToRequest, GENERAL, type GiftRequest } from "@/lib/contracts/request";
import { applyFilters, latestSearch, searchView } from "./ideas";
import { changeView, openView } from "./navigation";
import { callTool, runTask } from "./tasks";

export const LONGEST_DESCRIPTION = 1_000;

interface Reading {
  said: GiftRequest;
  notUnderstood: string[];
}

/** Tells the profile from whatever a host has wrapped it in. */
const isProfile = checked<Fields>((data) => Array.isArray(fields(data).segments));

async function readWords(widget: Widget, description: string): Promise<Reading> {
  const profile = await callTool(widget, "profile_to_segments", { description }, isProfile);
  // Without the keys that are undefined, which would wipe what was said before.
  const said = JSON.parse(JSON.stringify(results.request(profile))) as GiftRequest;
  const { segments = [], kinds = [], ideas = [] } = said;
  // Words that only this shop knows become interests, so that they have a chip.
  const notUnderstood = listOrEmpty(text)(profile.notUnderstood);
  const isIn = (words: string, idea: string): boolean => words.toLowerCase().includes(idea);
  const own = ideas.filter((idea) => isIn(description, idea) && !isIn(notUnderstood.join(), idea));
  const hasNoOther = kinds.length === 0 && segments.every((segment) => segment === GENERAL);
  return {
    said: hasNoOther && own.length > 0 ? { ...said, segments: own } : said,
    notUnderstood,
  };
}

export function hasModel({ kind, bridge }: Widget): boolean {
  return kind === "finder" && bridge.host.get().input?.withModel === true;
}

/**
 * The shop's model searches and picks. Without one, or if it fails or picks nothing, the server ranks.
 * @param base the wizard's answers, of which the person and the exclusions stand beside the description
 */
export function findByDescription(widget: Widget, description: string, base: GiftRequest): void {
  openView(widget, "ideas", async () => {
    const { said, notUnderstood } = await readWords(widget, description);
    const { avoid, alreadyHas } = base;
    const recipient = { ...base.recipient, ...(said.recipient?.relationship && { gender: undefined }) };
    const request = addToRequest({ recipient, avoid, alreadyHas }, said);
    const picked = hasModel(widget)
      ? await callTool(widget, PICK_GIFTS, { description, ...request }, results.ideas).catch(() => undefined)
      : undefined;
    return picked?.items.length ? showIdeas(picked) : { ...(await searchView(widget, request)), notUnderstood };
  });
}

/** Adds to the request on screen, in place of a chip if one is being edited. Words that mean nothing change nothing. */
export function refineInWords(widget: Widget, words: string, removal: Fields = {}, onApplied?: () => void): void {
  runTask(widget, "refine", async () => {
    const { said, notUnderstood } = await readWords(widget, words);
    const { ideas, recipient: { gender, ...person } = {}, segments = [], ...facts } = said;
    const interests = segments.filter((segment) => segment !== GENERAL);
    if ([interests, ...Object.values(facts), ...Object.values(person)].flat().length === 0)
      return changeView(widget, "ideas", () => ({ notUnderstood: [words.trim()] }));
    const criteria = { ...latestSearch(widget)?.criteria, ...removal };
    const request = addToRequest(criteria, { ...said, ideas: interests.length > 0 ? ideas : [] });
    // A new interest is a new search, and no longer one for similar gifts.
    const change = interests.length > 0 ? { ...request, giftId: undefined } : request;
    if ((await applyFilters(widget, change, notUnderstood)) === "applied") onApplied?.();
  });
}
