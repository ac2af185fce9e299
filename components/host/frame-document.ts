import type { WidgetResource } from "./connector";

/** Keys pressed in a frame never reach its page, which closes fullscreen on this one. */
const FORWARD_ESCAPE = `addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !event.defaultPrevented) parent.postMessage({ escape: true }, "*");
});`;

/** The widget's HTML under the content policy that its resource declares, with the host's scripts ahead of its own. */
export function frameDocument({ html, resourceDomains }: WidgetResource, script = ""): string {
  const origins = resourceDomains?.filter((origin) => /^https?:\/\/[\w.:[\]-]+$/.test(origin)).join(" ");
  const policy = `default-src 'none'; script-src 'unsafe-inline' ${origins ?? ""}; style-src 'unsafe-inline'; img-src data: ${origins ?? "*"}`;
  const prelude = `<meta http-equiv="Content-Security-Policy" content="${policy}"><meta name="giftgenius-history"><script>${FORWARD_ESCAPE}${script}</script>`;
  return html.replace(/^\s*(<!doctype[^>]*>)?/i, (doctype) => doctype + prelude);
}
