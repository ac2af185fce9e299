import { wordingOf } from "@/lib/i18n/messages";

/**
 * The widgets' messages, for a widget whose result came without its host's language. They are a script, because a
 * widget's content policy lets it load files from the shop but not fetch data.
 */
export function GET(request: Request): Response {
  const wording = wordingOf("widgets", new URL(request.url).searchParams.get("language") ?? "");
  return new Response(`export default ${JSON.stringify(wording)};`, {
    headers: {
      "content-type": "text/javascript; charset=utf-8",
      "cache-control": "public, max-age=3600",
      "access-control-allow-origin": "*",
    },
  });
}
