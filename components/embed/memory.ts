import { fields, maybe, or, text } from "@/components/bridge/readers";
import type { Fields } from "@/components/bridge/types";
import { keep, type Place, recall } from "@/components/host/storage";
import { KEEP_MESSAGE, STORAGE_KEY, tellSite } from "./loader";

// Many browsers refuse storage to a frame from another site. So the snippet keeps a copy in the site's own storage,
// and hands it back as the frame's name, which can be read before any message could arrive.

/** Where 0.1.0 kept the preview's own shortlist. */
const OLD_PREVIEW_KEY = "giftgenius-preview-session";

const fromSite = or<Fields>(() => fields(JSON.parse(window.name)), {})(undefined);

export function recallFinder(place: Place): Fields {
  return or<Fields>(fields, {})(recall(place, STORAGE_KEY) ?? fromSite[place]);
}

export function keepFinder(place: Place, value: Fields): void {
  keep(place, STORAGE_KEY, value);
  if (place in fromSite) fromSite[place] = value;
  tellSite({ type: KEEP_MESSAGE, place, value });
}

/** The browser's one shortlist, for every tab, the finder and the preview. It is read at each use: another tab may have started it. */
export function recallSession(): string | undefined {
  return maybe(text)({ sessionId: recall("localStorage", OLD_PREVIEW_KEY), ...recallFinder("localStorage") }.sessionId);
}

export function keepSession(sessionId: string | undefined): void {
  keepFinder("localStorage", { sessionId: sessionId ?? null });
}
