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

function tableIn(rows: Table["rows"], headings: Set<string>): Table & { known: number } {
  const counts = rows.map(
    ({ cells }) => cells.filter((cell) => headings.has(headingKey(cell))).length,
  );
  const known = counts.reduce((most, count) => Math.max(most, count), 0);
  const at = counts.indexOf(known);
  const header = rows[at]?.cells.map((cell) => cell.trim()) ?? [];
  // Lists that were pasted together repeat their header.
  return { known, header, rows: rows.filter((_, index) => index > at && counts[index] !== known) };
}

/**
 * Reads a spreadsheet's CSV from its header on: the row with the most of `headings`, by whichever
 * delimiter gives the most. A file with fewer than `least` of them is refused.
 */
export function readTable(file: string, headings: string[], least: number): Table {
  const text = readText(file);
  const keys = new Set(headings.map(headingKey));
  let cause = "";
  const [table] = [",", ";", "\t"]
    .flatMap((delimiter) => {
      try {
        return tableIn(parseRows(text, delimiter), keys);
      } catch (error) {
        if (!(error instanceof CsvError)) throw error;
        if (error.code === "CSV_QUOTE_NOT_CLOSED") cause = " A quote in it may not be closed.";
        return [];
      }
    })
    .sort((a, b) => b.known - a.known || b.header.length - a.header.length);
  if (!table || table.known < least) {
    const wanted = `${least === 1 ? "a column such as" : "the columns"} ${headings.slice(0, 5).join(", ")}`;
    throw new UserError(
      `${file} has no header row with ${wanted}. Save it as CSV, with one.${cause}`,
    );
  }
  const long = table.rows.find(({ cells }) =>
    cells.slice(table.header.length).some((cell) => cell.trim()),
  );
  if (!long) return table;
  throw new UserError(
    `${file}, line ${long.line} has more cells than the header. Put quotes around a cell that has a comma.`,
  );
}
