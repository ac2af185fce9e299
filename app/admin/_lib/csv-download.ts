import { Readable } from "node:stream";
import { todayIn } from "@/lib/shop/calendar";
import type { Visit } from "./visit";

/** Sends the file as it is made, under a name that ends in today's date. */
export function csvDownload(name: string, pieces: AsyncIterable<string>, { storefront }: Visit): Response {
  const fileName = `${name}-${todayIn(storefront.settings.timeZone)}.csv`;
  return new Response(Readable.toWeb(Readable.from(pieces, { objectMode: false })) as ReadableStream, {
    headers: { "content-type": "text/csv; charset=utf-8", "content-disposition": `attachment; filename="${fileName}"` },
  });
}
