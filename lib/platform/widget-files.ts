import { readFile } from "node:fs/promises";
import path from "node:path";
import type { Environment } from "./environment";

/** A built widget: one HTML document. It is read each time, so that a rebuilt one shows without a restart. */
export function readWidgetHtml({ packageRoot }: Environment, name: string): Promise<string> {
  return readFile(path.join(packageRoot, "dist", "widgets", `${name}.html`), "utf8");
}
