/** The gift finder as a page of its own, for a plain link. */
export function finderAddress(origin: string): string {
  return `${origin}/embed`;
}

/** What a merchant pastes into their site, where the finder should appear. */
export function siteSnippet(origin: string): string {
  return `<script src="${origin}/embed.js" async></script>`;
}
