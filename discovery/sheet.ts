import { parse } from "csv-parse/sync";
import { z } from "zod";
import { errorMessage, UserError } from "@/lib/contracts/errors";
import { quote } from "@/lib/contracts/text";
import { CSV_BOM, csvLine, unguardCell } from "@/lib/platform/csv";
import { parseJson } from "./files";
import { type GoldenCase, type GoldenSet, NO_TOOL, turnsBefore } from "./golden/golden-set";
import type { Answer, Answers } from "./run/answer";

const GIVEN = [
  "id",
  "kind",
  "language",
  "say_first",
  "prompt",
  "expected_tools",
  "expected_arguments",
  "expected_widget",
];
const TO_FILL = ["tool", "arguments", "widget", "notes"];

const yesOrNo = z.stringbool();
const jsonObject = z.record(z.string(), z.unknown());

/** A spreadsheet with a row for each case, and empty columns for what the chat did. */
export function writeSheet(golden: GoldenSet, cases: readonly GoldenCase[]): string {
  const rows = cases.map((one) => [
    one.id,
    one.kind,
    one.language,
    turnsBefore(one, golden)
      .flatMap((turn) => ("user" in turn ? turn.user : []))
      .join("\n"),
    one.prompt,
    one.tools.join(" or "),
    one.arguments && JSON.stringify(one.arguments),
    one.widget === undefined ? "" : one.widget ? "yes" : "no",
    ...TO_FILL.map(() => ""),
  ]);
  return CSV_BOM + [[...GIVEN, ...TO_FILL], ...rows].map(csvLine).join("");
}

/** The rows whose `tool` is filled in; undefined for text that is no sheet. */
export function parseSheet(text: string, file: string): Answers | undefined {
  const [firstLine = ""] = text.split(/[\r\n]/, 1);
  const delimiter = /[,;\t]/.exec(firstLine)?.[0] ?? ",";
  const columns = firstLine.split(delimiter).map((name) => name.replaceAll('"', "").trim().toLowerCase());
  if (!columns.includes("id") || !columns.includes("tool")) return undefined;

  let rows: Record<string, string | undefined>[];
  try {
    rows = parse(text, {
      columns: () => columns,
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
    });
  } catch (error) {
    throw new UserError(`${file} is not valid CSV (${errorMessage(error)}).`, "Save it again from a spreadsheet.");
  }
  const answers = rows.flatMap(({ id = "", tool = "", arguments: args = "", widget = "" }) =>
    tool.trim() ? answerOf(unguardCell(id).trim(), unguardCell(tool).trim(), args.trim(), widget.trim()) : [],
  );
  return { source: "a trial by hand", answers };
}

function answerOf(id: string, tool: string, args: string, widget: string): Answer {
  const shown = widget ? yesOrNo.safeParse(widget) : undefined;
  if (shown?.error)
    throw new UserError(`The widget of ${quote(id)} is ${quote(widget)}.`, "Write yes or no, or leave it empty.");
  // Spreadsheets and word processors curl the quotes as one types.
  const given = args ? jsonObject.safeParse(parseJson(args) ?? parseJson(args.replace(/[“”„]/g, '"'))) : undefined;
  if (given?.error) {
    throw new UserError(
      `The arguments of ${quote(id)} are not a JSON object.`,
      "Paste them from the chat, or leave them empty.",
    );
  }
  const names = tool === "-" || tool.toLowerCase() === NO_TOOL ? [] : tool.split(/[\s,;>]+/).filter(Boolean);
  const calls = names.map((name, index) => ({
    tool: name,
    arguments: index === names.length - 1 ? given?.data : undefined,
  }));
  return { id, calls, widget: shown?.data };
}
