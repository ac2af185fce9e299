import { services } from "@/lib/services/registry";

export const dynamic = "force-dynamic";

/** The directory's token, alone, which proves that this domain is the publisher's. */
export async function GET(): Promise<Response> {
  const { challengeToken } = (await services().storefront()).settings;
  const headers = { "content-type": "text/plain; charset=utf-8", "cache-control": "no-store" };
  if (challengeToken) return new Response(challengeToken, { headers });
  return new Response("No token is set. Run: giftgenius settings challengeToken TOKEN", { status: 404, headers });
}
