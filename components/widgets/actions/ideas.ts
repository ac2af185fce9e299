import { listOrEmpty, text } from "@/components/bridge/readers";
import * as results from "@/components/bridge/results";
import type { Fields } from "@/components/bridge/types";
import { type IdeasView, showIdeas } from "@/components/widgets/state/views";
import { trailOf, type Widget } from "@/components/widgets/state/widget";
import type { Filters } from "@/lib/contracts/filters";
import { joinExclusions } from "@/lib/contracts/request";
import { changeView, expand, openView, sayInChat } from "./navigation";
import { callTool, noticeOf, runTask } from "./tasks";

export const MOST_COMPARED = 4;
const MOST_EXCLUDED = 200;
const PAGE_SIZE = 6;

/** A record, so that a filter added to the contract fails the type check until it is passed on here too. */
const FILTERS: Record<keyof Filters, true> = {
  budget: true,
  avoid: true,
  alreadyHas: true,
  kinds: true,
  mustHave: true,
  recipient: true,
  neededBy: true,
  delivery: true,
  category: true,
  quantity: true,
  excludeIds: true,
};

export function latestSearch(widget: Widget): IdeasView | undefined {
  return trailOf(widget).findLast((view) => view.name === "ideas");
}

function excluded({ criteria, dismissed }: IdeasView, shown: results.Card[] = []): string[] {
  const ids = [...shown.map(({ id }) => id), ...listOrEmpty(text)(criteria.excludeIds), ...dismissed];
  return [...new Set(ids)];
}

function filtersIn(criteria: Fields): Fields {
  return Object.fromEntries(Object.entries(criteria).filter(([name]) => name in FILTERS || name === "occasion"));
}

/** The host may know of exclusions that were named in chat since, and adds them to the call. */
function asApplied(criteria: Fields, { meta }: results.Ideas): Fields {
  return { ...criteria, ...joinExclusions(results.request(criteria), results.request(meta.searchCriteria)) };
}

function search(widget: Widget, criteria: Fields, excludeIds: string[]): Promise<results.Ideas> {
  // The session may have ended since, and a search does not need it.
  const { sessionId, picks, searchId, ...rest } = criteria;
  const asked = criteria.giftId ? { ...filtersIn(rest), giftId: criteria.giftId } : rest;
  const args = { ...asked, limit: PAGE_SIZE, excludeIds: excludeIds.slice(-MOST_EXCLUDED) };
  return callTool(widget, criteria.giftId ? "similar_gifts" : "recommend_gifts", args, results.ideas);
}

export async function searchView(widget: Widget, criteria: Fields, excludeIds: string[] = []): Promise<IdeasView> {
  const ideas = await search(widget, criteria, excludeIds);
  return { ...showIdeas(ideas), criteria: { ...asApplied(criteria, ideas), excludeIds } };
}

export function findIdeas(widget: Widget, criteria: Fields, excludeIds: string[] = []): void {
  openView(widget, "ideas", () => searchView(widget, criteria, excludeIds));
}

/** What the search that led here asked for. */
export function latestRequest(widget: Widget): ReturnType<typeof results.request> {
  return results.request(latestSearch(widget)?.criteria ?? {});
}

export function hasMore(view: IdeasView): boolean {
  const { items, meta } = view.ideas;
  return meta.totalCandidates > meta.returned && excluded(view, items).length <= MOST_EXCLUDED;
}

export function showMore(widget: Widget, view: IdeasView): void {
  runTask(widget, "more", async () => {
    const { items, meta } = await search(widget, view.criteria, excluded(view, view.ideas.items));
    changeView(widget, "ideas", ({ ideas, criteria }) => {
      if (criteria !== view.criteria) return {};
      const fresh = items.filter(({ id }) => !ideas.items.some((shown) => shown.id === id));
      // An interest whose gifts are all on screen already is not unmatched.
      const { unmatched, unmatchedLabels } = ideas.meta;
      return { ideas: { items: [...ideas.items, ...fresh], meta: { ...meta, unmatched, unmatchedLabels } } };
    });
  });
}

const latestFiltering = new WeakMap<Widget, object>();

/** The view takes the new filters only together with their gifts, so it never shows gifts under filters they miss. */
export async function applyFilters(
  widget: Widget,
  filters: Fields,
  notUnderstood: string[] = [],
): Promise<"applied" | "failed" | "overtaken"> {
  const view = latestSearch(widget);
  if (!view) return "overtaken";
  const criteria = { ...view.criteria, ...filters };
  latestFiltering.set(widget, criteria);
  const current = (): boolean =>
    latestFiltering.get(widget) === criteria && latestSearch(widget)?.criteria === view.criteria;
  widget.store.set({ notice: undefined, touched: true });
  try {
    const ideas = await search(widget, criteria, excluded(view));
    const stillShown = (id: string): boolean => ideas.items.some((item) => item.id === id);
    if (!current()) return "overtaken";
    changeView(widget, "ideas", ({ selected }) => ({
      ideas,
      criteria: asApplied(criteria, ideas),
      notUnderstood,
      selected: selected.filter(stillShown),
    }));
    return "applied";
  } catch (error) {
    if (!current()) return "overtaken";
    widget.store.set({ notice: noticeOf(error) });
    return "failed";
  }
}

export function dismiss(widget: Widget, giftId: string): void {
  changeView(widget, "ideas", ({ dismissed, selected }) => ({
    dismissed: [...dismissed, giftId],
    selected: selected.filter((id) => id !== giftId),
  }));
}

export function undoDismiss(widget: Widget, giftId: string): void {
  changeView(widget, "ideas", ({ dismissed }) => ({ dismissed: dismissed.filter((id) => id !== giftId) }));
}

export function select(widget: Widget, selected: string[]): void {
  changeView(widget, "ideas", () => ({ selected }));
}

/** Under the filters of the search that led here. A widget that saw no search leaves it to the model, which did. */
export function findSimilar(widget: Widget, giftId: string): void {
  const request = { intent: "similar", giftId } as const;
  const view = latestSearch(widget);
  const find = (): void => findIdeas(widget, { ...filtersIn(view?.criteria ?? {}), giftId }, view && excluded(view));
  if (view || widget.kind === "finder") return expand(widget, find, request);
  runTask(widget, "similar", async () => {
    if (!(await sayInChat(widget, request))) expand(widget, find);
  });
}
