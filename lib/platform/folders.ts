import { existsSync } from "node:fs";
import path from "node:path";

/** Where GiftGenius itself is. Routes read `env.packageRoot` instead, since Next.js fixes `import.meta` when it builds. */
export function findPackageRoot(): string {
  let folder = import.meta.dirname;
  while (!existsSync(path.join(folder, "package.json")) && folder !== path.dirname(folder)) {
    folder = path.dirname(folder);
  }
  return folder;
}

/** Where `.env` and a relative data folder are: a checkout's root, or the working folder for an installed package. */
export function findHomeFolder(packageRoot: string): string {
  const isCheckout = existsSync(path.join(packageRoot, "tsconfig.json"));
  return isCheckout ? packageRoot : process.cwd();
}
