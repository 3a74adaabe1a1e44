// Moves values in and out of SQLite through its bare exports. The wrappers around them check and
// convert every argument, which took longer than the queries themselves.
import { sqlite } from "./engine.ts";

export type Value = string | number | bigint | Uint8Array | ArrayBuffer | null;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** Below this length, copying by hand is quicker than a call to the encoder. */
const shortText = 200;

/** Returns how many bytes were written. */
function writeText(text: string, heap: Uint8Array, at: number, room: number): number {
  let index = 0;
  if (text.length < shortText) {
    for (let code; (code = text.charCodeAt(index)) < 0x80; index++) heap[at + index] = code;
  }
  if (index === text.length) return index;
  return encoder.encodeInto(text, heap.subarray(at, at + room)).written;
}

/** Returns SQLite's result code. As in libSQL, a number is bound as a real. */
export function bindValue(statement: number, index: number, value: Value): number {
  const { wasm, capi } = sqlite();
  const c = wasm.exports;
  if (value === null) return c.sqlite3_bind_null(statement, index);
  if (typeof value === "number") return c.sqlite3_bind_double(statement, index, value);
  if (typeof value === "bigint") return c.sqlite3_bind_int64(statement, index, value);

  const free = capi.SQLITE_WASM_DEALLOC;
  if (typeof value === "string") {
    const room = value.length * 3 + 1;
    const at = wasm.alloc(room);
    const written = writeText(value, wasm.heap8u(), at, room);
    return c.sqlite3_bind_text(statement, index, at, written, free);
  }
  if (!(value instanceof Uint8Array)) {
    throw new TypeError("SQLite can bind only numbers, strings, bigints, buffers and null.");
  }
  const at = wasm.alloc(value.length + 1);
  wasm.heap8u().set(value, at);
  return c.sqlite3_bind_blob(statement, index, at, value.length, free);
}

export function readValue(statement: number, index: number): Value {
  const { wasm, capi } = sqlite();
  const c = wasm.exports;
  const type = c.sqlite3_column_type(statement, index);
  if (type === capi.SQLITE_NULL) return null;
  if (type === capi.SQLITE_INTEGER) return c.sqlite3_column_int64(statement, index);
  if (type === capi.SQLITE_FLOAT) return c.sqlite3_column_double(statement, index);

  const at = c.sqlite3_column_blob(statement, index);
  const end = at + c.sqlite3_column_bytes(statement, index);
  const bytes = wasm.heap8u().subarray(at, end);
  return type === capi.SQLITE_TEXT ? decoder.decode(bytes) : bytes.slice().buffer;
}
