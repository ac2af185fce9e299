import type { ReportedColumn, TableReport } from "@/lib/contracts/import";
import { clip } from "@/lib/contracts/text";
import type { Draft } from "../draft";
import type { Row } from "../syntax/table";
import { cleanCode } from "../values/text";
import type { ChosenTable } from "./choose-layout";
import { type Columns, cellAt } from "./columns";
import { type Suspicion, isAbovePrice, suspicionsOf } from "./doubts";

const MOST_SAMPLES = 3;
const MOST_ROWS_NAMED = 20;
const LONGEST_SAMPLE = 40;

interface Watched {
  column: number;
  reported: ReportedColumn;
  suspicions: Suspicion[];
}

/** Watches a table being read, to say what became of each column and row, and which columns must be asked about. */
export class TableSurvey {
  readonly rowsLeftOut: TableReport["rowsLeftOut"] = { count: 0, examples: [] };
  /** By name, since the sheets of a workbook share their columns. */
  private readonly byName = new Map<string, ReportedColumn>();
  private watched: Watched[] = [];
  private salePrice: ReportedColumn | undefined;
  /** How many more sale prices are above their price than below it. */
  private salesAbove = 0;

  begin({ header, layout, mapped, ignored }: ChosenTable, read: Columns<string>): void {
    const uses = [
      ...Object.entries(read).map(([field, column]) => [field, [column]] as const),
      ...Object.entries(layout.lists ?? {}),
    ];
    this.watched = header.names.flatMap((name, column) => {
      const isIgnored = ignored.includes(column);
      const fields = isIgnored ? [] : uses.filter(([, columns]) => columns.includes(column)).map(([field]) => field);
      const chosen = isIgnored || Object.values(mapped).includes(column);
      const reported = this.byName.get(name) ?? { name, fields: [...new Set(fields)], chosen, samples: [] };
      this.byName.set(name, reported);
      if (column === layout.netPrice) reported.doubt = "net_price";
      if (layout.isGuessed && column === read.sale_price && column !== read.price && !chosen) this.salePrice = reported;
      // A platform's other columns are known, and may hold costs or the addresses of paid files.
      if (!layout.isGuessed && fields.length === 0 && header.headings[column]) return [];
      const isOpen = layout.isGuessed && fields.length === 0 && !chosen;
      return {
        column,
        reported,
        suspicions: isOpen ? suspicionsOf(header.headings[column] ?? "", "price" in mapped) : [],
      };
    });
  }

  note(row: Row, draft: Draft): void {
    const variant = draft.variants[0] ?? draft.standIn?.variants[0];
    const isAbove = this.salePrice && variant && isAbovePrice(variant);
    if (isAbove !== undefined) this.salesAbove += isAbove ? 1 : -1;
    for (const { column, reported, suspicions } of this.watched) {
      const isSettled = suspicions.length === 0 || reported.doubt !== undefined;
      const cell = isSettled && reported.samples.length >= MOST_SAMPLES ? "" : cellAt(row, column);
      if (!cell) continue;
      const doubt = isSettled ? undefined : suspicions.find(({ matters }) => variant && matters(cell, variant))?.doubt;
      // The value that raises a doubt is shown first.
      if (doubt) Object.assign(reported, { doubt, samples: [sampleOf(cell)] });
      if (reported.samples.length < MOST_SAMPLES && !reported.samples.includes(sampleOf(cell)))
        reported.samples.push(sampleOf(cell));
    }
  }

  leaveOut({ number, cells }: Row): void {
    const text = sampleOf(cells.filter((cell) => cell.trim()).join(" | "));
    if (this.rowsLeftOut.count++ < MOST_ROWS_NAMED) this.rowsLeftOut.examples.push({ row: number, text });
  }

  columns(): ReportedColumn[] {
    if (this.salePrice && this.salesAbove > 0) this.salePrice.doubt = "price";
    return [...this.byName.values()];
  }
}

function sampleOf(cell: string): string {
  return clip(cleanCode(cell.slice(0, 2 * LONGEST_SAMPLE)), LONGEST_SAMPLE);
}
