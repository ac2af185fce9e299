import {
  dictionary,
  fields,
  listOrEmpty,
  maybe,
  number,
  object,
  oneOf,
  or,
  type Read,
  type Reader,
  text,
} from "@/components/bridge/readers";
import * as results from "@/components/bridge/results";
import type { Fields } from "@/components/bridge/types";
import { openSizes } from "@/components/widgets/detail/variants";

// A view is plain data, so that it can be saved with the host. Its reader checks it on the way back.

const ideasView = object({
  name: oneOf("ideas"),
  ideas: results.ideas,
  /** The arguments of the search, without the gifts that this view has already shown. */
  criteria: fields,
  dismissed: listOrEmpty(text),
  selected: listOrEmpty(text),
  notUnderstood: listOrEmpty(text),
});

const detailView = object({
  name: oneOf("detail"),
  detail: results.giftResult,
  /** The card that it was opened from, if any. */
  card: maybe(results.card),
  variantId: maybe(text),
  for: maybe(text),
});

const answer = or(text, "");
const wizardView = object({
  name: oneOf("wizard"),
  step: or(number, 0),
  /** The request that it was opened from. What it asks nothing about is kept. */
  base: or<Fields>(fields, {}),
  labels: or<Record<string, string>>(dictionary(text), {}),
  description: answer,
  relationship: answer,
  age: answer,
  interests: listOrEmpty(text),
  kinds: listOrEmpty(text),
  styles: listOrEmpty(text),
  otherInterests: answer,
  avoid: answer,
  occasion: answer,
  budget: answer,
});

const compareView = object({ name: oneOf("compare"), comparison: results.comparison });
const shortlistView = object({ name: oneOf("shortlist") });
const orderView = object({ name: oneOf("order"), order: results.order });

export type IdeasView = Read<typeof ideasView>;
export type DetailView = Read<typeof detailView>;
export type WizardView = Read<typeof wizardView>;
export type View =
  IdeasView | DetailView | WizardView | Read<typeof compareView> | Read<typeof shortlistView> | Read<typeof orderView>;
export type ViewName = View["name"];

const VIEWS: Record<ViewName, Reader<View>> = {
  ideas: ideasView,
  detail: detailView,
  wizard: wizardView,
  compare: compareView,
  shortlist: shortlistView,
  order: orderView,
};

export function readView(data: unknown): View {
  return VIEWS[fields(data).name as ViewName](data);
}

export function newWizard(): WizardView {
  return wizardView({ name: "wizard" });
}

export function showIdeas(ideas: results.Ideas): IdeasView {
  return { name: "ideas", ideas, criteria: ideas.meta.searchCriteria, dismissed: [], selected: [], notUnderstood: [] };
}

/**
 * A variant starts chosen only if the shopper chose it, if there is no other, or if they saw it on a card and it leaves
 * no size to guess.
 * @param demands what the search insisted on, such as "size 7"
 */
export function showDetail(
  detail: DetailView["detail"],
  card?: results.Card,
  wanted?: string,
  demands: string[] = [],
): DetailView {
  const { variants, sizeOptions } = detail.gift;
  const available = variants.filter((variant) => variant.available);
  const offered = variants.length === 1 ? available[0] : available.find(({ id }) => id === card?.variantId);
  const only = available.length === 1 ? available[0] : undefined;
  const unasked = [offered ?? only].find((variant) => variant && openSizes(sizeOptions, variant, demands).length === 0);
  const chosen = available.find(({ id }) => id === wanted) ?? unasked;
  return { name: "detail", detail, card, variantId: chosen?.id, for: undefined };
}

export function visibleCards({ ideas, dismissed }: IdeasView): results.Card[] {
  return ideas.items.filter(({ id }) => !dismissed.includes(id));
}

/** The gifts or the order that a view is about. */
export function subjectOf(view: View): string {
  switch (view.name) {
    case "ideas":
      return view.ideas.items.map(({ id }) => id).join();
    case "compare":
      return view.comparison.gifts.map(({ id }) => id).join();
    case "detail":
      return view.detail.gift.id;
    case "order":
      return view.order.orderId;
    default:
      return view.name;
  }
}

/** A row of this many needs no filling up. */
const ENOUGH_CARDS = 3;

export function nearestCards({ ideas: { items, meta }, dismissed }: IdeasView): results.Card[] {
  return items.length < ENOUGH_CARDS ? meta.nearest.filter(({ id }) => !dismissed.includes(id)) : [];
}
