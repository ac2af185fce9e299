/** A mail as data. Every string is plain text, whoever wrote it, and is escaped when the HTML is made. */
export interface Letter {
  language: string;
  subject: string;
  /** The shop's name, above the heading. */
  masthead: string;
  /** A warning above everything else, such as that the order is a test. */
  warning?: string;
  heading: string;
  blocks: Block[];
  footer: string[];
}

export interface TableRow {
  label: string;
  detail?: string;
  value: string;
  strong?: boolean;
}

export type Block = BlockContent & {
  /** For words that promise a date: the mail goes without them if it has waited until then. */
  until?: Date;
};

type BlockContent =
  | { kind: "paragraph"; text: string }
  | { kind: "fact"; label: string; text: string }
  | { kind: "quote"; label: string; text: string }
  /** A gift code or a tracking number. Lines that are web addresses become links. */
  | { kind: "code"; label: string; text: string }
  | { kind: "button"; label: string; url: string }
  | { kind: "table"; rows: TableRow[] };

export function letterText({ masthead, warning, heading, blocks, footer }: Letter): string {
  const parts = [warning, heading, ...blocks.map(blockText), ["-- ", masthead, ...footer].join("\n")];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

function blockText(block: Block): string {
  switch (block.kind) {
    case "paragraph":
      return block.text;
    case "fact":
    case "code":
      return `${block.label}\n${block.text}`;
    case "quote":
      return `${block.label}\n${block.text.replace(/^/gm, "> ")}`;
    case "button":
      return `${block.label}\n${block.url}`;
    case "table":
      return block.rows
        .map(({ label, detail, value }) => `${label}${detail ? ` (${detail})` : ""}: ${value}`)
        .join("\n");
  }
}
