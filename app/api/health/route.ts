import { services } from "@/lib/services/registry";

export const dynamic = "force-dynamic";

export async function GET(): Promise<Response> {
  const health = await services().health();
  return Response.json(health, { status: health.ready ? 200 : 503, headers: { "cache-control": "no-store" } });
}
