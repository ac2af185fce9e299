import { fields, or, text } from "@/components/bridge/readers";
import type { Fields } from "@/components/bridge/types";
import { keep, type Place, recall } from "@/components/host/storage";
import { KEEP_MESSAGE, STORAGE_KEY, tellSite } from "./loader";

// Many browsers refuse storage to a frame from another site. So the snippet keeps a copy in the site's own storage,
// and hands it back as the frame's name, which can be read before any message could arrive.

const fromSite = or<Fields>((name) => fields(JSON.parse(text(name))), {});

export function recallFinder(place: Place): Fields {
  return or<Fields>(fields, {})(recall(place, STORAGE_KEY) ?? fromSite(window.name)[place]);
}

export function keepFinder(place: Place, value: Fields): void {
  keep(place, STORAGE_KEY, value);
  tellSite({ type: KEEP_MESSAGE, place, value });
}
