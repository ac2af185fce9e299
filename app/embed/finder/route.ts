import { lookOf } from "@/lib/catalog/look";
import type { Shades } from "@/lib/contracts/look";
import { readWidgetHtml } from "@/lib/platform/widget-files";
import { services } from "@/lib/services/registry";

export const dynamic = "force-dynamic";

/** As text, so that it only ever runs in the sandboxed frame that /embed puts it in. */
export async function GET(): Promise<Response> {
  const { accent } = lookOf(await services().storefront());
  const style = accent
    ? `<style>:root,[data-theme]{${kitColours(accent.light)}}[data-theme=dark]{${kitColours(accent.dark)}}</style>`
    : "";
  return new Response((await readWidgetHtml(services().env, "finder")) + style, {
    headers: { "content-type": "text/plain; charset=utf-8", "cache-control": "no-cache" },
  });
}

/** In a chat the widget wears its host's colours, and only here the shop's. */
function kitColours({ accent, on }: Shades): string {
  const backgrounds = ["", "-hover", "-active"].map((state) => `--color-background-primary-solid${state}:${accent};`);
  return `${backgrounds.join("")}--color-text-primary-solid:${on};`;
}
