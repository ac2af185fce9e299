/** Opens a web address, and nothing else. False if it is none, or the browser blocked the tab. */
export function openInNewTab(url: string): boolean {
  if (!/^https?:\/\//i.test(url)) return false;
  // With the `noopener` feature, a blocked tab and an opened one would look alike.
  const tab = window.open(url, "_blank");
  if (tab) tab.opener = null;
  return tab !== null;
}
