/** The hosts that resize a picture on request, and how each is asked. */
const RESIZERS: [address: RegExp, parameter: string, suffix?: string][] = [
  [/^https?:\/\/(cdn\.shopify\.com\/|[^/]+\/cdn\/shop\/)/, "width"],
  [/^https?:\/\/(i\d\.wp\.com|[^/]+\.imgix\.net|images\.unsplash\.com)\//, "w"],
  [/^https?:\/\/images\.squarespace-cdn\.com\//, "format", "w"],
];

/** The address of a picture at about this width. One that is already sized or signed is left as it is. */
export function sizedPicture(address: string, width: number): string {
  const [, parameter, suffix = ""] = RESIZERS.find(([pattern]) => pattern.test(address)) ?? [];
  if (!parameter || /[?&](width|height|w|h|s|resize|format)=|#/.test(address)) return address;
  return `${address}${address.includes("?") ? "&" : "?"}${parameter}=${width}${suffix}`;
}
