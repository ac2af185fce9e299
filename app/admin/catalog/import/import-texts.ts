import type { Option } from "@/components/admin/options";
import type { ImportProblem, ImportRefusal } from "@/lib/contracts/import";
import { importMessages, importProblemMessages } from "@/lib/i18n/messages";

const MINUTE_MS = 60_000;
const INTERVALS_MS = [15, 60, 6 * 60, 24 * 60].map((minutes) => minutes * MINUTE_MS);

// The importer's own sentences name command-line options, so the console words them anew in English too.
export function refusalText({ code, params }: ImportRefusal, locale: string): string {
  return importProblemMessages(locale)(
    code === "currency_needed" && params.found ? "several_currencies" : code,
    params,
  );
}

export function problemText({ code, params }: ImportProblem, locale: string): string {
  return importProblemMessages(locale)(code, params);
}

/** How often a feed can be read. `currentMs` may be any interval that was set by the command. */
export function intervalOptions(locale: string, currentMs?: number): Option[] {
  const t = importMessages(locale);
  return [...new Set([...INTERVALS_MS, ...(currentMs ? [currentMs] : [])])].map((ms) => {
    const minutes = ms / MINUTE_MS;
    const label = minutes % 60 === 0 ? t("everyHours", { count: minutes / 60 }) : t("everyMinutes", { count: minutes });
    return { value: String(ms), label };
  });
}

export function readInterval(form: URLSearchParams): number | undefined {
  return INTERVALS_MS.find((ms) => String(ms) === form.get("every"));
}
