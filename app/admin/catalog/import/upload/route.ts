import { Readable } from "node:stream";
import type { ReadableStream } from "node:stream/web";
import { field } from "@/app/admin/_lib/fields";
import { importRunPath } from "@/app/admin/_lib/links";
import { guarded } from "@/app/admin/_lib/route-guard";
import { refusalOf } from "@/lib/importer/refusals";
import { saveUpload, startConsoleImport } from "@/lib/services/admin/uploads";
import { refusalText } from "../import-texts";

/** The body is the file itself. It starts a dry run: nothing changes before the merchant confirms. */
export const POST = guarded(async ({ body }, { shop, locale, query }) => {
  try {
    const bytes = body ? Readable.fromWeb(body as ReadableStream) : Readable.from([]);
    const file = await saveUpload(shop, field(query, "name"), bytes);
    return { location: importRunPath(await startConsoleImport(shop, file, { dryRun: true })) };
  } catch (error) {
    const refusal = refusalOf(error);
    if (!refusal) throw error;
    return { problem: refusalText(refusal, locale), status: 413 };
  }
});
