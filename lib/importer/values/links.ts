import { KEPT } from "../limits";

const DEMO_PICTURE = /^\/demo\/[\w-][\w./-]*$/;

/** An absolute HTTP(S) address, or undefined. A path is taken from the shop's address. */
export function webAddress(link: string, shopUrl?: string): string | undefined {
  const full = link.replace(/^\/\/|^(?=www\.)/i, "https://");
  // A bare word or number is no path: the picture would be broken.
  const base = shopUrl && /[/?]/.test(full) ? `${shopUrl.replace(/\/$/, "")}/` : undefined;
  const url = URL.parse(full, base);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.href.length > KEPT.link) return undefined;
  // Picture hosts go into a Content-Security-Policy, where a semicolon or a star would mean something else.
  return /^[\w.:[\]-]+$/.test(url.host) ? url.href : undefined;
}

/** Like `webAddress`, but the demo's own pictures stay paths, and share pages become the picture that they show. */
export function pictureAddress(link: string, shopUrl?: string): string | undefined {
  if (DEMO_PICTURE.test(link)) return link;
  const driveFile = /^https:\/\/drive\.google\.com\/(?:file\/d\/|open\?id=)([\w-]+)/.exec(link)?.[1];
  return driveFile ? `https://lh3.googleusercontent.com/d/${driveFile}` : webAddress(link, shopUrl);
}
