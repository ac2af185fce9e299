/** People write a shop's address as they say it, without the scheme. */
export function withScheme(address: string): string {
  return !address || /^[a-z][a-z\d+.-]*:(?!\d)/i.test(address) ? address : `https://${address}`;
}
