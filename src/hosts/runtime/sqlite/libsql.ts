// Takes the place of libSQL's native addon, under the real @libsql/client.
import type { Database as Connection, PreparedStatement } from "@sqlite.org/sqlite-wasm";
import { openDatabase, sqlite } from "./engine.ts";
import { bindValue, readValue, type Value } from "./values.ts";
import { addVectorFunctions, translateVectorSql } from "./vectors.ts";

type Arguments = Value[] | Record<string, Value>;

class SqliteError extends Error {
  override name = "SqliteError";
  readonly code: string;
  readonly rawCode: number;

  /** Describes the connection's latest failure. */
  constructor(connection: Connection) {
    const { capi } = sqlite();
    super(capi.sqlite3_errmsg(connection));
    this.rawCode = capi.sqlite3_extended_errcode(connection);
    this.code = capi.sqlite3_js_rc_str(this.rawCode);
  }
}

function translateErrors<Result>(connection: Connection, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw error instanceof sqlite().SQLite3Error ? new SqliteError(connection) : error;
  }
}

const returnsNoRows = new TypeError("This statement returns no rows.");

class Statement {
  readonly #connection: Connection;
  readonly #prepared: PreparedStatement;
  readonly #columns: { name: string; type: string | null }[];

  constructor(connection: Connection, sql: string) {
    const prepared = translateErrors(connection, () =>
      connection.prepare(translateVectorSql(connection, sql)),
    );
    this.#connection = connection;
    this.#prepared = prepared;
    this.#columns = (prepared.columnCount > 0 ? prepared.getColumnNames() : []).map(
      (name, index) => ({ name, type: sqlite().capi.sqlite3_column_decltype(prepared, index) }),
    );
  }

  safeIntegers(): void {}

  raw(): void {
    // The client learns from this whether rows will come. A shared error spares a stack trace.
    if (this.#columns.length === 0) throw returnsNoRows;
  }

  columns(): { name: string; type: string | null }[] {
    return this.#columns;
  }

  all(args: Arguments = []): Value[][] {
    const { capi, wasm } = sqlite();
    const statement = this.#prepared.pointer ?? 0;
    try {
      const count: number = wasm.exports.sqlite3_bind_parameter_count(statement);
      for (let index = 1; index <= count; index++) {
        const value = Array.isArray(args)
          ? args[index - 1]
          : args[capi.sqlite3_bind_parameter_name(statement, index)?.slice(1) ?? ""];
        if (bindValue(statement, index, value ?? null)) throw new SqliteError(this.#connection);
      }
      const rows: Value[][] = [];
      let result: number;
      while ((result = wasm.exports.sqlite3_step(statement)) === capi.SQLITE_ROW) {
        rows.push(this.#columns.map((_, index) => readValue(statement, index)));
      }
      if (result !== capi.SQLITE_DONE) throw new SqliteError(this.#connection);
      return rows;
    } finally {
      wasm.exports.sqlite3_reset(statement);
    }
  }

  run(args?: Arguments): { changes: number; lastInsertRowid: bigint } {
    this.all(args);
    const { exports } = sqlite().wasm;
    return {
      changes: exports.sqlite3_changes(this.#connection.pointer),
      lastInsertRowid: exports.sqlite3_last_insert_rowid(this.#connection.pointer),
    };
  }

  free(): void {
    this.#prepared.finalize();
  }
}

/** Anything else may change a table, and so the columns of a statement that was kept. */
const leavesSchema = /^\s*(select|insert|update|delete|with|begin|commit)\b/i;
const maxKept = 200;
let schemaVersion = 0;

export default class Database {
  static SqliteError = SqliteError;
  readonly #connection: Connection;
  /** The client prepares each query afresh, and Mastra repeats a few long ones. */
  readonly #kept = new Map<string, Statement>();
  #keptAt = schemaVersion;

  constructor(path: string) {
    this.#connection = openDatabase(path);
    addVectorFunctions(this.#connection);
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
    if (!leavesSchema.test(sql)) schemaVersion++;
    if (this.#keptAt !== schemaVersion || this.#kept.size > maxKept) this.#forget();
    const statement = this.#kept.get(sql) ?? new Statement(this.#connection, sql);
    this.#kept.set(sql, statement);
    return statement;
  }

  exec(sql: string): void {
    schemaVersion++;
    translateErrors(this.#connection, () => this.#connection.exec(sql));
  }

  close(): void {
    this.#forget();
    this.#connection.close();
  }

  #forget(): void {
    for (const statement of this.#kept.values()) statement.free();
    this.#kept.clear();
    this.#keptAt = schemaVersion;
  }
}
