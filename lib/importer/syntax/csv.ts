import { Readable, pipeline } from "node:stream";
import { CsvError, type Options, parse } from "csv-parse";
import { parse as parseAll } from "csv-parse/sync";
import type { TextFile } from "../files/text-file";
import { LIMITS, bytesOf } from "../limits";
import { overLimit, refuse } from "../refusals";
import { type Row, SAMPLE_ROWS, type Table, hasContent } from "./table";

const SEPARATORS = [",", ";", "\t", "|", "~"];

const LENIENT: Options = {
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  record_delimiter: ["\r\n", "\n", "\r"],
};

/** The file as split at each separator that it might use. Which is right shows in the header that it gives. */
export function csvTables(file: TextFile): Table[] {
  return SEPARATORS.filter((separator) => separator === "," || file.head.includes(separator)).map((delimiter) => ({
    sample: sampleOf(file.head, delimiter),
    separator: delimiter,
    rows: () => rowsOf(file, delimiter),
  }));
}

function sampleOf(head: string, delimiter: string): Row[] {
  const records: string[][] = parseAll(head, { ...LENIENT, delimiter, skip_records_with_error: true, to: SAMPLE_ROWS });
  return records.map((cells, index) => ({ number: index + 1, cells })).filter(({ cells }) => hasContent(cells));
}

async function* rowsOf(file: TextFile, delimiter: string): AsyncGenerator<Row> {
  let lastCharacter = "";
  async function* chunks(): AsyncGenerator<string> {
    let sinceLineEnd = 0;
    for await (const chunk of file.chunks()) {
      lastCharacter = chunk.at(-1) ?? lastCharacter;
      // The parser's own limit counts the text of cells, so it would let a line of bare separators fill the memory.
      sinceLineEnd = /[\r\n]/.test(chunk) ? 0 : sinceLineEnd + chunk.length;
      if (sinceLineEnd > bytesOf("rowMegabytes")) throw overLimit("rowMegabytes", parser.info.records + 1);
      yield chunk;
    }
  }
  const parser = parse({ ...LENIENT, delimiter, max_record_size: bytesOf("rowMegabytes") });
  let number = 0;
  let held: Row | undefined;
  try {
    for await (const cells of pipeline(Readable.from(chunks()), parser, () => undefined) as AsyncIterable<string[]>) {
      if (++number > LIMITS.rows) throw overLimit("rows");
      if (!hasContent(cells)) continue;
      if (held) yield held;
      held = { number, cells };
    }
  } catch (error) {
    throw error instanceof CsvError ? explain(error, parser.info.records + 1) : error;
  }
  if (held) yield { ...held, unended: !/[\r\n]/.test(lastCharacter) };
}

function explain(error: CsvError, row: number): Error {
  if (error.code === "CSV_MAX_RECORD_SIZE") return overLimit("rowMegabytes", row);
  const detail = error.code === "CSV_QUOTE_NOT_CLOSED" ? "a quote is opened and never closed" : error.message;
  return refuse("file_damaged", { syntax: "CSV", row, detail });
}
