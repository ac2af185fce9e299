import { isSameSecret } from "@/lib/platform/secrets";
import { services } from "@/lib/services/registry";

export const dynamic = "force-dynamic";

export async function GET(request: Request): Promise<Response> {
  const { env, metrics } = services();
  if (!env.METRICS_TOKEN) return new Response("Metrics are off. Set METRICS_TOKEN to turn them on.", { status: 404 });
  if (!isSameSecret(request.headers.get("authorization") ?? "", `Bearer ${env.METRICS_TOKEN}`)) {
    return new Response("Send METRICS_TOKEN as a bearer token.", {
      status: 401,
      headers: { "www-authenticate": "Bearer" },
    });
  }
  return new Response(await metrics.render(), {
    headers: { "content-type": "text/plain; version=0.0.4; charset=utf-8" },
  });
}
