// The part of libSQL's vector search that `LibSQLVector` uses: 32-bit vectors and cosine distance.
// libSQL's index is approximate. This one compares every row, so it is exact.
import type { Database as Connection } from "@sqlite.org/sqlite-wasm";
import { sqlite } from "./engine.ts";

const { fround } = Math;

function toVector(value: unknown): Float32Array {
  if (value instanceof Uint8Array) return new Float32Array(value.buffer);
  const numbers: unknown = JSON.parse(String(value));
  if (Array.isArray(numbers) && numbers.every(Number.isFinite)) return new Float32Array(numbers);
  throw new Error("vector: invalid float");
}

/** Rounds after each step, as libSQL does, so that the scores agree to the last digit. */
function cosineDistance(left: Float32Array, right: Float32Array): number | null {
  if (left.length !== right.length) {
    throw new Error(
      `vector_distance: vectors must have the same length: ${left.length} != ${right.length}`,
    );
  }
  let [dot, leftSquare, rightSquare] = [0, 0, 0];
  for (let index = 0; index < left.length; index++) {
    const a = left[index]!;
    const b = right[index]!;
    dot = fround(dot + fround(a * b));
    leftSquare = fround(leftSquare + fround(a * a));
    rightSquare = fround(rightSquare + fround(b * b));
  }
  const distance = fround(1 - dot / Math.sqrt(fround(leftSquare * rightSquare)));
  return Number.isNaN(distance) ? null : distance;
}

/** The number of parameters of each is the number that SQL must pass. */
const functions = {
  vector32: (value: unknown) => new Uint8Array(toVector(value).buffer),
  vector_extract: (value: unknown) =>
    JSON.stringify(Array.from(toVector(value), (number) => Number(number.toPrecision(6)))),
  vector_distance_cos: (left: unknown, right: unknown) =>
    cosineDistance(toVector(left), toVector(right)),
  libsql_vector_idx(value: unknown, dimensions: unknown) {
    const length = value === null ? dimensions : toVector(value).length;
    if (length === dimensions) return 0;
    throw new Error(`vector index(insert): dimensions are different: ${length} != ${dimensions}`);
  },
};

/** Making a pointer compiles a WebAssembly module, so all connections share them. */
const pointers: Record<string, number> = {};

function pointerTo(compute: (...values: unknown[]) => unknown): number {
  const { capi, wasm } = sqlite();
  return wasm.installFunction("v(pip)", (context: number, count: number, values: number) => {
    try {
      const result = compute(...capi.sqlite3_values_to_js(count, values));
      capi.sqlite3_result_js(context, result as null);
    } catch (error) {
      capi.sqlite3_result_error(context, (error as Error).message, -1);
    }
  });
}

export function addVectorFunctions(connection: Connection): void {
  const { capi } = sqlite();
  // The package's types know only the first of these flags.
  const flags = (capi.SQLITE_UTF8 | capi.SQLITE_DETERMINISTIC | capi.SQLITE_INNOCUOUS) as 1;
  for (const [name, compute] of Object.entries(functions)) {
    const pointer = (pointers[name] ??= pointerTo(compute));
    capi.sqlite3_create_function(connection, name, compute.length, flags, 0, pointer, 0, 0);
  }
}

const vectorIndex = /(\w+)\s*\(libsql_vector_idx\((\w+)/;
const nearestRows = /vector_top_k\('(\w+)', (vector32\(\?\)), \?\)/;

/** Spells a vector index, or a search of one, in SQL that plain SQLite has. */
export function translateVectorSql(connection: Connection, sql: string): string {
  if (!sql.includes("vector_")) return sql;
  const lookUp = (query: string, ...names: string[]): string =>
    String(connection.selectValue(query, names));
  return sql
    .replace(vectorIndex, (start, table: string, column: string) => {
      const type = lookUp("SELECT type FROM pragma_table_info(?) WHERE name = ?", table, column);
      return `${start}, ${/\((\d+)/.exec(type)?.[1]}`;
    })
    .replace(nearestRows, (call, index: string, vector: string) => {
      const found = vectorIndex.exec(lookUp("SELECT sql FROM sqlite_master WHERE name = ?", index));
      if (!found) return call;
      const distance = `vector_distance_cos(${found[2]}, ${vector})`;
      return `(SELECT rowid AS id FROM ${found[1]} ORDER BY ${distance} NULLS LAST LIMIT ?)`;
    });
}
