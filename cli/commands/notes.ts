import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { Command } from "commander";
import { errorMessage, UserError } from "@/lib/contracts/errors";
import { NOTE_FIELDS } from "@/lib/contracts/note";
import { quote } from "@/lib/contracts/text";
import { openText } from "@/lib/importer/files/text-file";
import { createModel } from "@/lib/model/client";
import { modelSettingsOf } from "@/lib/model/settings";
import { exportNotes, importNotes } from "@/lib/notes/exchange";
import { noteProgress } from "@/lib/notes/products";
import { CONTAINS_IDS } from "@/lib/notes/prompt";
import { NOTES_HEADER, readNoteTable } from "@/lib/notes/table";
import { PRODUCTS_A_CALL, writeNotes } from "@/lib/notes/write-notes";
import type { ShopContext } from "@/lib/catalog/storefront";
import { writeExport } from "../export-file";
import { withShop } from "../with-shop";

const MOST_NAMED = 10;

export function command(): Command {
  const notes = new Command("notes").description("Say what each product is as a gift, which helps it to be found");
  notes
    .command("write")
    .description("have a model write the notes that are missing or out of date")
    .action(() => withShop(write, { writes: true }));
  notes
    .command("export")
    .description("write every product and its note as CSV, for a person or an assistant to fill in")
    .argument("[file]", "a new file, or an earlier export (default: standard output)")
    .action((file: string | undefined) => withShop((shop) => exportTo(shop, file)));
  notes
    .command("import")
    .description("read notes from a CSV, TSV or Markdown table")
    .argument("<file>", `a table with the column id, and any of ${NOTE_FIELDS.join(", ")}`)
    .action((file: string) => withShop((shop) => importFrom(shop, file), { writes: true }));
  return notes;
}

async function write(shop: ShopContext): Promise<void> {
  const settings = modelSettingsOf(shop.env);
  if (!settings)
    throw new UserError(
      "No model is set up.",
      "Set OPENAI_API_KEY and OPENAI_MODEL, or use `giftgenius notes export` with any assistant.",
    );
  const { due } = await noteProgress(shop);
  console.log(
    due === 0
      ? "Every product has a note."
      : `Products that need a note: ${due}. Calls to ${settings.model}: about ${Math.ceil(due / PRODUCTS_A_CALL)}.`,
  );
  let written = 0;
  for await (const count of writeNotes(shop, createModel(settings)))
    console.log(`Written: ${(written += count)} of ${due}.`);
}

async function exportTo(shop: ShopContext, file = "-"): Promise<void> {
  if (file === "-") return pipeline(exportNotes(shop), process.stdout, { end: false });
  await writeExport(file, exportNotes(shop), new RegExp(`^\uFEFF${NOTES_HEADER.join()}\r\n`));
  console.error(`The notes are in ${file}.`);
}

async function importFrom(shop: ShopContext, file: string): Promise<void> {
  const opened = await openText(file, { choices: {}, progress: () => undefined }).catch((error: unknown) => {
    throw new UserError(`The file cannot be read (${errorMessage(error)}).`, "Check its path.");
  });
  const table = readNoteTable(await text(opened.chunks()));
  if (!table) {
    throw new UserError(
      `${file} has no table with the column id and any of ${NOTE_FIELDS.join(", ")}.`,
      "Start from `giftgenius notes export FILE`, and save it as CSV, not as a workbook.",
    );
  }
  if (table.doubt) {
    throw new UserError(
      `No note was saved: the column ${quote(table.doubt.column)} is not known, and may be a misspelt ${table.doubt.fields}.`,
      "Correct its heading or remove it, and import the file again.",
    );
  }
  const { saved, unknownIds, unknownContents, keptContents } = await importNotes(shop, table.rows);
  const listed = (items: string[]): string =>
    items.slice(0, MOST_NAMED).join(", ") + (items.length > MOST_NAMED ? ` and ${items.length - MOST_NAMED} more` : "");
  const named = (contents: typeof keptContents): string =>
    listed(contents.map(({ id, entry }) => `${quote(id)} (${quote(entry)})`));
  console.log(`Notes saved: ${saved}.`);
  if (keptContents.length > 0)
    console.log(
      `Kept under contains: ${named(keptContents)}. To lift one, edit the note on its product's page in the console.`,
    );
  if (unknownIds.length > 0)
    console.log(`Left out, since the catalog has no such id: ${listed(unknownIds.map((id) => quote(id)))}.`);
  if (unknownContents.length > 0) {
    throw new UserError(
      `These rows were not saved, for what they have under contains: ${named(unknownContents)}.`,
      `Use only ${CONTAINS_IDS.join(", ")}, and import the file again.`,
    );
  }
  if (saved === 0)
    throw new UserError(
      "No row has both a note and the id of a product.",
      "Start from `giftgenius notes export FILE`.",
    );
}
