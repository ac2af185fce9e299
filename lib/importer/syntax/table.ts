export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
  /** The file stops in it, without a line end. */
  unended?: boolean;
}

export interface Sheet {
  name: string;
  isHidden: boolean;
}

/** One way to see a file as rows: a sheet of a workbook, or text split at one separator. Empty rows are left out. */
export interface Table {
  /** The first rows, among which the header is sought. */
  sample: Row[];
  separator?: string;
  sheet?: Sheet;
  rows(): AsyncIterable<Row>;
}

export const SAMPLE_ROWS = 200;

export async function tableOf(rows: () => AsyncIterable<Row>): Promise<Table> {
  const sample: Row[] = [];
  for await (const row of rows()) if (sample.push(row) === SAMPLE_ROWS) break;
  return { sample, rows };
}

export function hasContent(cells: string[]): boolean {
  return cells.some((cell) => cell.trim() !== "");
}
