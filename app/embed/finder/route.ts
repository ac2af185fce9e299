import { readWidgetHtml } from "@/lib/platform/widget-files";
import { services } from "@/lib/services/registry";

export const dynamic = "force-dynamic";

/** As text, so that it only ever runs in the sandboxed frame that /embed puts it in. */
export async function GET(): Promise<Response> {
  return new Response(await readWidgetHtml(services().env, "finder"), {
    headers: { "content-type": "text/plain; charset=utf-8", "cache-control": "no-cache" },
  });
}
