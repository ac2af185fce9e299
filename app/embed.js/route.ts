import { loaderScript } from "@/components/embed/loader";
import { LANGUAGES } from "@/lib/contracts/language";
import { pageMessages } from "@/lib/i18n/messages";

export const dynamic = "force-dynamic";

export function GET(): Response {
  const titles = Object.fromEntries(LANGUAGES.map((language) => [language, pageMessages(language)("giftFinder")]));
  return new Response(loaderScript(titles), {
    headers: { "content-type": "text/javascript; charset=utf-8", "cache-control": "public, max-age=3600" },
  });
}
