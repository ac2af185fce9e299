import { currencyDigits } from "@/lib/contracts/currencies";
import type { ImportProblem, ImportSummary } from "@/lib/contracts/import";
import type { Money } from "@/lib/contracts/money";
import { quote } from "@/lib/contracts/text";
import { describeTable } from "./describe-table";
import { describeHeldDown } from "./held-down";

const MOST_OF_A_KIND = 20;
const MOST_TITLES = 3;
const MOST_PRICES = 10;

/** The report as a merchant reads it in a terminal. */
export function describeReport(report: ImportSummary): string {
  const { formatLabel, encoding, counts, changes, examples, currency, language } = report;
  const heading = `${formatLabel}: ${counted(counts.products, "product")}, ${counted(counts.variants, "variant")}`;
  const table = [
    tableLine(changes.added, "added", examples.added),
    tableLine(changes.changed, "changed", examples.changed),
    tableLine(changes.unchanged, "unchanged"),
    tableLine(changes.retired, "retired", examples.retired),
    tableLine(changes.heldBack, "held back", examples.heldBack),
    tableLine(counts.hidden, "hidden"),
  ];
  const sections = [
    [`${heading} (currency ${currency}, language ${language}${encoding ? `, encoding ${encoding}` : ""})`, ...table],
    report.table ? describeTable(report.table, report.format === "plain") : [],
    priceLines(report),
    problemLines(report),
    describeHeldDown(report.heldDown),
    outcome(report),
  ];
  return sections.flatMap((lines) => lines.join("\n") || []).join("\n\n");
}

function tableLine(count: number, what: string, titles: string[] = []): string {
  const some = titles.slice(0, MOST_TITLES).map((title) => quote(title, 30));
  const more = some.length > 0 && count > some.length ? ", …" : "";
  return `${count.toLocaleString("en").padStart(8)} ${what.padEnd(10)} ${some.join(", ")}${more}`.trimEnd();
}

function problemLines({ problems, problemCount }: ImportSummary): string[] {
  if (problemCount === 0) return [];
  const seen = new Map<string, number>();
  const shown = problems.filter(
    ({ code }) => (seen.set(code, (seen.get(code) ?? 0) + 1).get(code) ?? 0) <= MOST_OF_A_KIND,
  );
  const line = ({ row, message }: ImportProblem): string => `  ${row > 0 ? `Row ${row}: ` : ""}${message}`;
  const more =
    problemCount > shown.length ? [`  … and ${problemCount - shown.length} more like these; --json lists them.`] : [];
  return [`${counted(problemCount, "problem")}:`, ...shown.map(line), ...more];
}

function priceLines({ priceChanges: { count, examples } }: ImportSummary): string[] {
  const money = ({ amount, currency }: Money): string => `${amount.toFixed(currencyDigits(currency))} ${currency}`;
  const lines = examples
    .slice(0, MOST_PRICES)
    .map(({ title, from, to }) => `  ${quote(title, 60)}: ${money(from)} → ${money(to)}`);
  return count === 0
    ? []
    : [`${counted(count, "new price")}${count > lines.length ? ", the largest changes first" : ""}:`, ...lines];
}

function outcome({
  dryRun,
  blockedBy,
  changes,
  newImageHosts,
  feed,
  shippingCurrency,
  shopUrl,
}: ImportSummary): string[] {
  const { live, soldOut } = changes;
  const ofThem =
    soldOut > 0
      ? `: ${(live - soldOut).toLocaleString("en")} on sale, and ${soldOut.toLocaleString("en")} sold out`
      : "";
  const is = dryRun ? "would be" : "is";
  const lines = [
    blockedBy
      ? `Dry run: nothing was changed, and this import would be refused. ${blockedBy.message}`
      : `${dryRun ? "Dry run: nothing was changed. " : ""}${counted(live, "gift")} ${dryRun || live === 1 ? is : "are"} live${ofThem}.`,
  ];
  if (feed === "scheduled")
    lines.push(
      `While GiftGenius is serving, this address ${is} read again on schedule; \`giftgenius feed\` shows how that goes.`,
    );
  if (feed === "stopped")
    lines.push(
      `Scheduled refreshes ${dryRun ? "would stop" : "have stopped"}. Import an address with --every to start them again.`,
    );
  if (shopUrl) lines.push(`The shop's web address ${is} changed from ${shopUrl.from} to ${shopUrl.to}.`);
  if (shippingCurrency) {
    lines.push(
      `Shipping prices keep their numbers, so what was set in ${shippingCurrency.from} ${is} charged in ${shippingCurrency.to}. Check \`giftgenius settings zones\`.`,
    );
  }
  if (newImageHosts.length > 0) {
    const hosts = newImageHosts.slice(0, 5).join(", ") + (newImageHosts.length > 5 ? ", …" : "");
    lines.push(
      `Pictures come from new hosts (${hosts}): refresh the connector in ChatGPT's settings, or it will not show them.`,
    );
  }
  return lines;
}

function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
