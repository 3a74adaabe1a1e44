import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { CsvError, parse } from "csv-parse/sync";
import { UserError } from "../../course/user-error.ts";
import { megabyte } from "../hand-in/entry.ts";
import { requirePath } from "../hand-in/read.ts";

export interface Table {
  header: string[];
  /** Without the empty ones. */
  rows: { cells: string[]; line: number }[];
}

const maxBytes = 20 * megabyte;

/** So that "Full name", "FULL NAME" and "full_name" are one heading. */
export function headingKey(heading: string): string {
  return heading.toLowerCase().replace(/[\s_-]+/g, "");
}

/** The column of the first of `names` that the header has, or -1. */
export function columnOf(header: string[], ...names: string[]): number {
  const keys = header.map(headingKey);
  return names.map((name) => keys.indexOf(headingKey(name))).find((at) => at >= 0) ?? -1;
}

/** Points, written with a point or a comma before at most two decimals. */
export function parseNumber(text: string): number | undefined {
  return /^\s*\d+([.,]\d\d?0*)?\s*$/.test(text) && !/^\s*[1-9]\d*,\d{3}\s*$/.test(text)
    ? Number(text.replace(",", "."))
    : undefined;
}

function readText(file: string): string {
  requirePath(file);
  const stats = statSync(file);
  if (stats.isDirectory() || stats.size > maxBytes) {
    throw new UserError(`${file} is not a CSV file of at most ${maxBytes / megabyte} MB.`);
  }
  const bytes = readFileSync(file);
  // Blackboard exports UTF-16, and Excel on Windows saves its own encoding.
  const marked = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0] ?? 0];
  return new TextDecoder(marked ?? (isUtf8(bytes) ? "utf-8" : "windows-1252")).decode(bytes);
}

function parseRows(text: string, delimiter: string): Table["rows"] {
  const rows: Table["rows"] = [];
  parse(text, {
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    on_record: (cells: string[], { lines }) => (rows.push({ cells, line: lines }), cells),
  });
  return rows.filter(({ cells }) => cells.some((cell) => cell.trim()));
}

/** Reads a spreadsheet's CSV from its header on. The header also tells which delimiter it has. */
export function readTable(
  file: string,
  isHeader: (cells: string[]) => boolean,
  wanted: string,
): Table {
  const text = readText(file);
  const tables: Table[] = [];
  let damage: CsvError | undefined;
  for (const delimiter of [",", ";", "\t"]) {
    try {
      const rows = parseRows(text, delimiter);
      const at = rows.findIndex(({ cells }) => isHeader(cells));
      const header = rows[at]?.cells.map((cell) => cell.trim());
      if (header)
        tables.push({ header, rows: rows.slice(at + 1).filter(({ cells }) => !isHeader(cells)) });
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      damage = error;
    }
  }
  const [table] = tables.sort((a, b) => b.header.length - a.header.length);
  if (table) return table;
  const cause = damage?.code === "CSV_QUOTE_NOT_CLOSED" ? " A quote in it may not be closed." : "";
  throw new UserError(
    `${file} has no header row with ${wanted}. Save it as CSV, with one.${cause}`,
  );
}
