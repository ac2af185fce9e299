import type { CatalogFormat } from "@/lib/contracts/import";
import type { Draft, Reading, SourceFacts } from "../draft";
import type { Row } from "../syntax/table";
import type { Columns, Header } from "./columns";
import type { PlainField } from "./plain-columns";

/** What a format is shown of a table, to say whether it is one of its own. */
export interface TableStart {
  header: Header;
  /** The first rows below the header. */
  sample: Row[];
  /** The merchant's own choices, which win in every format. */
  mapped: Columns<PlainField>;
}

/** A table as one format understands it. */
export interface TableLayout {
  format: CatalogFormat;
  /** Every column that it knows. Without `title` and `price` the merchant is asked for them. */
  columns: Columns<string>;
  /** Gives nothing for a row that is no part of a product. */
  read(row: Row, reading: Reading): Draft | undefined;
  /** What the rows read so far said of the catalog as a whole. */
  facts?: Partial<SourceFacts>;
}

export type TableFormat = (start: TableStart) => TableLayout | undefined;
