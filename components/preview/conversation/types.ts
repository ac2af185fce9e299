import type { Fields } from "@/components/bridge/types";
import type { FinishedCall } from "@/lib/contracts/chat";
import type { Budget } from "@/lib/contracts/filters";
import type { Money } from "@/lib/contracts/money";
import type { GiftRequest } from "@/lib/contracts/request";
import type { ShopOverview } from "@/lib/contracts/shortlist";
import type { PreviewLanguage } from "@/lib/i18n/preview-language";
import type { Translate } from "@/lib/i18n/translator";
import type { Cue } from "./vocabulary";

export interface KnownGift {
  id: string;
  title: string;
  /** In the budget's currency, where there is one. */
  price?: Money;
}

export interface Pick {
  giftId: string;
  variantId?: string;
}

export type Question = "interests" | "budget" | "age";

/** What a model would keep in mind, and the rules must be told. */
export interface Situation {
  request?: GiftRequest;
  /** Set while the ideas are "more like" this gift. */
  like?: string;
  /** Every gift met so far, the latest last. */
  known: KnownGift[];
  /** Ids, in the order on screen. */
  shown: string[];
  seen: string[];
  dismissed: string[];
  selected: string[];
  saved: string[];
  /** "That one". */
  focus?: Pick;
  /** Each is asked once for a person. */
  asked: Question[];
  anyBudget?: boolean;
  sessionId?: string;
  orderId?: string;
}

export type GiftVerb = "detail" | "similar" | "save" | "remove" | "order";

export type Action =
  | { verb: GiftVerb; pick?: Pick; quantity?: number }
  | { verb: "compare"; giftIds?: string[] }
  | { verb: "cheaper"; than?: string; alike?: boolean }
  | { verb: "budget"; budget?: Budget }
  | { verb: "interest"; segment: string }
  | { verb: "decline"; because: "oneAtATime" | "saveByButton" | "maybeSomeoneNew" }
  | { verb: "more" | "dearer" | "shortlist" | "status" | "restart" | "thanks" };

/** A button under the last answer. */
export interface Suggestion {
  label: string;
  /** What the shopper seems to say, if not the label. */
  message?: string;
  action?: Action;
}

export type Entry = { id: string } & (
  | { kind: "shopper" | "assistant"; text: string }
  | { kind: "notice"; text: string; detail?: string }
  | { kind: "call"; call: FinishedCall; widgetUri?: string; viewState?: unknown }
);

export type Caller = "rules" | "model" | "widget";

export interface LoggedCall extends FinishedCall {
  id: string;
  by: Caller;
  ms: number;
}

/** What the server tells the page. */
export interface Setting extends PreviewLanguage {
  locale: string;
  shop: ShopOverview;
  /** The shopper's word for each id that `avoid` may hold, such as "nuts". */
  exclusionNames: Record<string, string>;
  /** The name of the model that answers, if one is set up. */
  model?: string;
}

/** What the rules may do in answer to a message. */
export interface Stage extends Setting {
  t: Translate<"preview">;
  widgetT: Translate<"widgets">;
  cuesIn: (message: string) => Set<Cue>;
  situation: () => Situation;
  note: (change: Partial<Situation>) => void;
  /** Calls a tool. The shopper sees nothing of it until it is shown. */
  call: (name: string, args: Fields) => Promise<FinishedCall>;
  show: (call: FinishedCall) => Promise<void>;
  say: (...sentences: (string | false | undefined)[]) => void;
  suggest: (suggestions: Suggestion[]) => void;
}
