import { field } from "@/app/admin/_lib/fields";
import { importRunPath } from "@/app/admin/_lib/links";
import { action } from "@/app/admin/_lib/route-guard";
import { withScheme } from "@/app/admin/_lib/web-address";
import { settingsMessages } from "@/lib/i18n/messages";
import { isAddress } from "@/lib/importer/feed";
import { startConsoleImport } from "@/lib/services/admin/uploads";
import { readInterval } from "../import-texts";

export const POST = action(async (form, { shop, locale }) => {
  const typed = field(form, "address");
  const address = withScheme(typed);
  // The importer would read anything but a web address as a file on this server.
  if (/^[/\\.]/.test(typed) || !isAddress(address) || !URL.canParse(address)) {
    return { problem: settingsMessages(locale)("badUrl"), field: "address" };
  }
  const id = await startConsoleImport(shop, address, { dryRun: true, everyMs: readInterval(form) ?? 0 });
  return { location: importRunPath(id) };
});
