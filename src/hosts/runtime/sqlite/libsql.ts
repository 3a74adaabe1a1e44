// Takes the place of libSQL's native addon, under the real @libsql/client.
import type { Database as Connection, PreparedStatement, SqlValue } from "@sqlite.org/sqlite-wasm";
import { openDatabase, sqlite } from "./engine.ts";

type Arguments = SqlValue[] | Record<string, SqlValue>;

class SqliteError extends Error {
  override name = "SqliteError";
  readonly code: string;
  readonly rawCode: number;

  constructor(message: string, rawCode: number) {
    super(message);
    this.rawCode = rawCode;
    this.code = sqlite().capi.sqlite3_js_rc_str(rawCode);
  }
}

function translateErrors<Result>(connection: Connection, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const { capi, SQLite3Error } = sqlite();
    if (!(error instanceof SQLite3Error)) throw error;
    throw new SqliteError(
      capi.sqlite3_errmsg(connection),
      capi.sqlite3_extended_errcode(connection),
    );
  }
}

/** The client uses each statement once, so running it also frees it. */
class Statement {
  readonly #connection: Connection;
  readonly #prepared: PreparedStatement;

  constructor(connection: Connection, sql: string) {
    this.#connection = connection;
    this.#prepared = translateErrors(connection, () => connection.prepare(sql));
  }

  safeIntegers(): void {}

  raw(): void {
    // The client learns from this whether rows will come. A shared error spares a stack trace.
    if (this.#prepared.columnCount === 0) throw returnsNoRows;
  }

  columns(): { name: string; type: string | null }[] {
    return this.#prepared.getColumnNames().map((name, index) => ({
      name,
      type: sqlite().capi.sqlite3_column_decltype(this.#prepared, index),
    }));
  }

  all(args: Arguments = []): SqlValue[][] {
    const prepared = this.#prepared;
    try {
      return translateErrors(this.#connection, () => {
        for (let index = 1; index <= prepared.parameterCount; index++) {
          const value = Array.isArray(args)
            ? args[index - 1]
            : args[sqlite().capi.sqlite3_bind_parameter_name(prepared, index)?.slice(1) ?? ""];
          prepared.bind(index, value ?? null);
        }
        const rows: SqlValue[][] = [];
        while (prepared.step()) rows.push(prepared.get([]).map(asClientValue));
        return rows;
      });
    } finally {
      prepared.finalize();
    }
  }

  run(args?: Arguments): { changes: number; lastInsertRowid: bigint } {
    this.all(args);
    const lastInsertRowid = sqlite().capi.sqlite3_last_insert_rowid(this.#connection);
    return { changes: this.#connection.changes(), lastInsertRowid };
  }
}

const returnsNoRows = new TypeError("This statement returns no rows.");

const asClientValue = (value: SqlValue): SqlValue =>
  value instanceof Uint8Array ? (value.slice().buffer as ArrayBuffer) : value;

export default class Database {
  static SqliteError = SqliteError;
  readonly #connection: Connection;

  constructor(path: string) {
    this.#connection = openDatabase(path);
    // libSQL is compiled with this on, and the official build without.
    this.exec("PRAGMA foreign_keys = ON");
  }

  get open(): boolean {
    return this.#connection.isOpen();
  }

  get inTransaction(): boolean {
    return sqlite().capi.sqlite3_get_autocommit(this.#connection) === 0;
  }

  prepare(sql: string): Statement {
    return new Statement(this.#connection, sql);
  }

  exec(sql: string): void {
    translateErrors(this.#connection, () => this.#connection.exec(sql));
  }

  close(): void {
    this.#connection.close();
  }
}
