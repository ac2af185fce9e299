import path from "node:path";
import { format, resolveConfig } from "prettier";
import { PRODUCT_NAME, type Storefront } from "@/lib/catalog/storefront";
import { shopSettings } from "@/lib/shop/settings-schema";
import { manifestOf } from "@/mcp/manifest";
import { type ListedTool, listTools } from "@/mcp/tool-list";
import { TOOLS } from "@/mcp/tools";
import { type Field, fieldsOf } from "@/discovery/schema-fields";

const DEMO_SHOP: Storefront = {
  name: PRODUCT_NAME,
  origin: "http://127.0.0.1:3000",
  currency: "USD",
  language: "en",
  settings: shopSettings.parse({}),
  changes: { catalogVersion: 1, stock: 0, corrections: 0, settings: 0, notes: 0 },
  catalog: {
    id: 1,
    isDemo: true,
    format: "plain",
    currency: "USD",
    language: "en",
    taxonomyVersion: "",
    pictureHosts: [],
    createdAt: new Date(0),
  },
};

export const REFERENCE_FILE = path.resolve(import.meta.dirname, "../../docs/tools.md");

export async function toolReference(): Promise<string> {
  return format(markdown(), { ...(await resolveConfig(REFERENCE_FILE)), filepath: REFERENCE_FILE });
}

function markdown(): string {
  const { instructions } = manifestOf(DEMO_SHOP);
  const tools = listTools(DEMO_SHOP, { widgets: true });
  const outputs = tools.map(({ outputSchema }) => JSON.stringify(outputSchema));
  return [
    "# Tools",
    "What the connector tells a model, as the demo shop serves it. `npx tsx scripts/write-tool-reference.ts` writes this page from the manifest and the tool declarations.",
    "`?` marks what is optional. Money is `{amount, currency}`, in major units.",
    table(
      ["Tool", "Title", "Widget", "Hints"],
      tools.map((tool) => [`[\`${tool.name}\`](#${tool.name})`, tool.title, widgetOf(tool), hintsOf(tool)]),
    ),
    "## Instructions",
    `> ${instructions.replaceAll("\n", "\n>\n> ")}`,
    ...tools.flatMap((tool, index) => {
      const twin = tools[outputs.indexOf(outputs[index] ?? "")];
      return [
        `## ${tool.name}`,
        tool.description,
        fieldTable("Input", fieldsOf(tool.inputSchema)),
        twin && twin !== tool
          ? `The result is that of [\`${twin.name}\`](#${twin.name}).`
          : fieldTable("Result", fieldsOf(tool.outputSchema)),
      ];
    }),
  ].join("\n\n");
}

function widgetOf({ name }: ListedTool): string {
  return TOOLS.find((tool) => tool.name === name)?.widget ?? "none";
}

function hintsOf({ annotations: { readOnlyHint, destructiveHint, openWorldHint } }: ListedTool): string {
  return [readOnlyHint ? "read-only" : "writes", destructiveHint && "destructive", openWorldHint && "open-world"]
    .filter(Boolean)
    .join(", ");
}

function fieldTable(heading: string, fields: Field[]): string {
  const paths = new Set(fields.map(({ path }) => path));
  const isMoney = (path: string): boolean => paths.has(`${path}.amount`);
  const rows = fields
    .filter(({ path }) => !path.includes(".") || !isMoney(path.replace(/\.\w+$/, "")))
    .map(({ path, isRequired, type, choices, description }) => [
      `\`${path}${isRequired ? "" : "?"}\``,
      choices.length > 0
        ? choices.map((choice) => `\`${choice}\``).join(", ")
        : isMoney(path)
          ? type.replace("object", "money")
          : type,
      description,
    ]);
  return table([heading, "Type", "Meaning"], rows);
}

function table(header: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replace(/[|*]/g, "\\$&")).join(" | ")} |`;
  return [header, header.map(() => "---"), ...rows].map(line).join("\n");
}
