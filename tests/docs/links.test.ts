import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "@/tests/support/scratch";

const manual = readdirSync(path.join(ROOT, "docs")).filter((file) => file.endsWith(".md"));

function anchorsOf(file: string): string[] {
  const headings = readFileSync(file, "utf8").match(/(?<=^#+ ).*/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test.each(["README.md", "CHANGELOG.md", ...manual.map((file) => `docs/${file}`)])("the links in %s lead on", (page) => {
  const from = path.join(ROOT, page);
  const links = readFileSync(from, "utf8").match(/(?<=\]\()(?!\w+:)[^)\s]+/g) ?? [];
  const broken = links.filter((link) => {
    const [file, anchor] = link.split("#");
    const to = file ? path.join(path.dirname(from), file) : from;
    return !existsSync(to) || (anchor !== undefined && !anchorsOf(to).includes(anchor));
  });
  expect(broken).toEqual([]);
});
