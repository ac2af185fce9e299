import { services } from "@/lib/services/registry";

export const dynamic = "force-dynamic";

/** The merchant's icon, or ours. With `?logo`, their logo. */
export async function GET(request: Request): Promise<Response> {
  const { settings } = await services().storefront();
  const icon = settings[new URL(request.url).searchParams.has("logo") ? "logo" : "icon"] ?? "/icon.png";
  const headers = { "cache-control": "public, max-age=60" };
  const [, type, base64] = /^data:([^;]+);base64,(.*)$/.exec(icon) ?? [];
  if (type && base64)
    return new Response(Buffer.from(base64, "base64"), { headers: { ...headers, "content-type": type } });
  return new Response(null, { status: 307, headers: { ...headers, location: URL.parse(icon)?.href ?? icon } });
}
