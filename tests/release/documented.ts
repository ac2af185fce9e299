import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../support/scratch";
import type { Contract } from "./breaks";

/** The contract without the names that the manual does not show. The tool and settings references show every schema. */
export function documented(contract: Contract, root = ROOT): Contract {
  const docs = readdirSync(path.join(root, "docs")).filter((file) => file.endsWith(".md"));
  const files = ["README.md", ".env.example", ...docs.map((file) => `docs/${file}`)];
  const manual = files.map((file) => readFileSync(path.join(root, file), "utf8")).join("\n");
  return { ...contract, names: contract.names.filter((name) => asWritten(name).test(manual)) };
}

/** A name's last word, whole. The manual writes the `*` of a route as `<orderId>` or the like. */
function asWritten(name: string) {
  const word = name.replaceAll(" ARG", "").split(" ").at(-1)!;
  return new RegExp(`${word.replaceAll(".", "\\.").replaceAll("*", "<\\w+>")}(?![\\w/-])`);
}
