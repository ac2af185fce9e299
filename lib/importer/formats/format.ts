import type { Draft, Reading, SourceFacts } from "../draft";
import type { TextFile } from "../files/text-file";
import type { JsonObject } from "../syntax/json";
import type { Row } from "../syntax/table";
import type { Columns, Header, HeaderNames } from "../tables/columns";

/** One platform's way of writing a catalog. It has a reader for the kind of file that it comes in. */
export interface CatalogFormat {
  /** The report's `format`. It is stored with the catalog, and never changes. */
  id: string;
  /** What the merchant calls it. */
  label: string;
  /** Gives nothing for a table that is not one of its own. */
  table?(start: TableStart): TableLayout | undefined;
  json?: { recognises(item: JsonObject): boolean; read(item: JsonObject, row: number): Draft };
  xml?: { recognises(head: string): boolean; read(file: TextFile, reading: Reading): Promise<void> };
}

/** What a format is shown of a table. */
export interface TableStart {
  header: Header;
  /** The first rows below the header. */
  sample: Row[];
  /** The merchant's own choices, which win in every format. */
  mapped: Columns<string>;
  /** The columns of these fields: those that the merchant chose, and else those with a known header. */
  find<Field extends string>(names: HeaderNames<Field>): Columns<Field>;
}

/** A table as one format understands it. */
export interface TableLayout {
  /** Without `title` and `price` the merchant is asked for them. */
  columns: Columns<string>;
  /** Fields that fill several columns, such as pictures. */
  lists?: Record<string, (number | undefined)[]>;
  /** The table may just as well be of an unknown kind, so its unused columns are asked about. */
  isGuessed?: boolean;
  /** A column that it would read as the price, but only once the merchant has chosen it, since it lacks the tax. */
  netPrice?: number;
  /** For a format in which a later row changes an earlier one. */
  rows?(rows: AsyncIterable<Row>): AsyncIterable<Row>;
  /** Gives nothing for a row that is no part of a product. */
  read(row: Row, reading: Reading): Draft | undefined;
  /** What the rows read so far said of the catalog as a whole. */
  facts?: Partial<SourceFacts>;
}
