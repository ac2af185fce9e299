export const HEIGHT_MESSAGE = "giftgenius:height";
export const KEEP_MESSAGE = "giftgenius:keep";
export const TOP_MESSAGE = "giftgenius:top";
export const STORAGE_KEY = "giftgenius-finder";

/** From the framed page to the snippet. Only the shop's own site may frame that page, so no origin is named. */
export function tellSite(message: object): void {
  if (typeof window !== "undefined" && window.parent !== window) window.parent.postMessage(message, "*");
}

/** Served as /embed.js, and run on the merchant's page. It puts the frame where its own tag stands and sizes it. */
export function loaderScript(titles: Record<string, string>): string {
  return `(() => {
  const script = document.currentScript;
  const { lang = document.documentElement.lang, theme = "light", target } = script.dataset;
  const address = new URL("/embed", script.src);
  address.search = new URLSearchParams({ lang, theme });

  const titles = ${JSON.stringify(titles)};
  const frame = document.createElement("iframe");
  frame.src = address;
  frame.title = titles[lang.slice(0, 2).toLowerCase()] || titles.en;
  frame.allow = "clipboard-write";
  frame.style.cssText = "display:block;width:100%;height:480px;border:0;border-radius:12px";

  const places = ["localStorage", "sessionStorage"];
  const ifAllowed = (use) => {
    try {
      return use();
    } catch {}
  };
  const kept = places.map((place) => [place, ifAllowed(() => JSON.parse(window[place].getItem("${STORAGE_KEY}")))]);
  frame.name = JSON.stringify(Object.fromEntries(kept));

  const clearStickyHeader = () => {
    const pinned = (element) => /fixed|sticky/.test(getComputedStyle(element).position) && !element.contains(frame);
    const bottoms = document.elementsFromPoint(innerWidth / 2, 1).filter(pinned).map((bar) => bar.getBoundingClientRect().bottom);
    const hidden = Math.max(0, ...bottoms.filter((bottom) => bottom < innerHeight / 2)) - frame.getBoundingClientRect().top;
    if (hidden > 0) scrollBy({ top: -hidden - 8, behavior: "instant" });
  };

  addEventListener("message", ({ source, origin, data }) => {
    if (source !== frame.contentWindow || origin !== address.origin) return;
    if (data.type === "${HEIGHT_MESSAGE}") frame.style.height = data.height + "px";
    if (data.type === "${TOP_MESSAGE}") clearStickyHeader();
    if (data.type === "${KEEP_MESSAGE}" && places.includes(data.place)) {
      ifAllowed(() => window[data.place].setItem("${STORAGE_KEY}", JSON.stringify(data.value)));
    }
  });

  const insert = () => {
    const holder = target && document.querySelector(target);
    if (holder) holder.append(frame);
    else if (document.body.contains(script)) script.after(frame);
    else document.body.append(frame);
  };
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", insert);
  else insert();
})();
`;
}
