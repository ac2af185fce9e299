import type { ImportProgress } from "@/lib/contracts/import";

const QUIET_MS = 1000;
const WIDTH = 24;
const LABELS: Record<ImportProgress["phase"], string> = {
  downloading: "Fetching",
  reading: "Reading",
  checking: "Checking",
  writing: "Writing",
};

export interface ProgressBar {
  show(progress: ImportProgress): void;
  clear(): void;
}

/** Nothing for a quick import. In a terminal one line that is redrawn; in a log a line every few seconds. */
export function progressBar(output: Pick<NodeJS.WriteStream, "isTTY" | "write">, now = Date.now): ProgressBar {
  let dueAt = now() + QUIET_MS;
  let drawn = false;
  return {
    show(progress) {
      if (now() < dueAt) return;
      dueAt = now() + (output.isTTY ? 100 : 3000);
      drawn = true;
      output.write(output.isTTY ? `\r${lineOf(progress)}\x1b[K` : `${lineOf(progress)}\n`);
    },
    clear() {
      if (drawn && output.isTTY) output.write("\r\x1b[K");
    },
  };
}

function lineOf({ phase, done, total }: ImportProgress): string {
  const label = LABELS[phase].padEnd(9);
  if (!total) return `${label}… ${done.toLocaleString("en")}`;
  const share = Math.min(done / total, 1);
  return `${label}[${"#".repeat(Math.round(share * WIDTH)).padEnd(WIDTH, "-")}] ${Math.floor(share * 100)}%`;
}
