import { UserError } from "@/lib/contracts/errors";

const MAX_ICON_BYTES = 1024 * 1024;

// No SVG: it can hold scripts, and the icon is served from our own origin.
const SIGNATURES = { "image/png": /^\x89PNG/, "image/jpeg": /^\xff\xd8\xff/, "image/webp": /^RIFF[^]{4}WEBP/ };

/** A picture file as the value of the `icon` or `logo` setting. It lives in the database, so that every instance has it. */
export function iconFromBytes(bytes: Uint8Array): string {
  const file = Buffer.from(bytes);
  const start = file.toString("latin1", 0, 12);
  const type = Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
  if (!type || file.length > MAX_ICON_BYTES) {
    throw new UserError(
      "That is not a PNG, JPEG or WebP picture of up to 1 MB.",
      "Save it as a square PNG and try again.",
    );
  }
  return `data:${type};base64,${file.toString("base64")}`;
}

/** Decodes all of it, since a file that was cut short still begins like a picture. */
export async function isWholePicture(dataUrl: string): Promise<boolean> {
  const { default: sharp } = await import("sharp");
  try {
    const bytes = Buffer.from(dataUrl.slice(dataUrl.indexOf(",") + 1), "base64");
    iconFromBytes(bytes);
    await sharp(bytes, { failOn: "error", limitInputPixels: 25_000_000 }).resize(16, 16).raw().toBuffer();
    return true;
  } catch {
    return false;
  }
}
