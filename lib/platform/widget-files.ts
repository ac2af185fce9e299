import { readFile } from "node:fs/promises";
import path from "node:path";
import type { Environment } from "./environment";

/**
 * A built widget: one HTML document. It is read each time, so that a rebuilt one shows without a restart.
 * @param origin where the widget may ask for a language that its result did not bring
 */
export async function readWidgetHtml({ packageRoot }: Environment, name: string, origin = ""): Promise<string> {
  const html = await readFile(path.join(packageRoot, "dist", "widgets", `${name}.html`), "utf8");
  return html.replace('<div id="root"', (start) => `${start} data-origin="${origin.replaceAll('"', "%22")}"`);
}
