// The `libsql` package in a container's terminal: the runtime's SQLite, with its files on disk.
import { closeSync, ftruncateSync, openSync, readFileSync, writeSync } from "node:fs";
import { resolve } from "node:path";
import { setWasmCompiler } from "../runtime/assets.ts";
import { openDatabase, sqlite, startSqlite, storedPath } from "../runtime/sqlite/engine.ts";
import InMemory from "../runtime/sqlite/libsql.ts";

const wasm = new URL("../runtime/sqlite3.wasm", import.meta.url);
setWasmCompiler(() => WebAssembly.compile(readFileSync(wasm)));
await startSqlite();

/** A file that this process works on in memory, and writes back whole. */
class DatabaseFile {
  static readonly #open = new Map<string, DatabaseFile>();
  readonly name: string;
  readonly #descriptor: number;
  #users = 0;
  #changed = false;

  static acquire(path: string): DatabaseFile {
    const name = resolve(path).slice(1);
    const file = DatabaseFile.#open.get(name) ?? new DatabaseFile(name);
    DatabaseFile.#open.set(name, file);
    file.#users++;
    return file;
  }

  private constructor(name: string) {
    closeSync(openSync(`/${name}`, "a"));
    this.name = name;
    this.#descriptor = openSync(`/${name}`, "r+");
    const bytes = new Uint8Array(readFileSync(this.#descriptor));
    sqlite().capi.sqlite3_js_posix_create_file(storedPath(name), bytes);
  }

  /** The client prepares and runs a statement in one go, so it has run by the next microtask. */
  saveSoon(isCommitted: () => boolean): void {
    this.#changed = true;
    queueMicrotask(() => isCommitted() && this.#save());
  }

  release(): void {
    this.#save();
    if (--this.#users > 0) return;
    DatabaseFile.#open.delete(this.name);
    closeSync(this.#descriptor);
  }

  #save(): void {
    if (!this.#changed) return;
    this.#changed = false;
    // A connection of its own sees only what is committed.
    const reader = openDatabase(this.name);
    try {
      const bytes = sqlite().capi.sqlite3_js_db_export(reader);
      writeSync(this.#descriptor, bytes, 0, bytes.length, 0);
      ftruncateSync(this.#descriptor, bytes.length);
    } finally {
      reader.close();
    }
  }
}

export default class Database extends InMemory {
  readonly #file?: DatabaseFile;

  constructor(path: string) {
    const file = path.startsWith("file::memory:") ? undefined : DatabaseFile.acquire(path);
    super(file?.name ?? path);
    this.#file = file;
  }

  override prepare(sql: string): ReturnType<InMemory["prepare"]> {
    this.#willRun(sql);
    return super.prepare(sql);
  }

  override exec(sql: string): void {
    // The base class's constructor comes here too, before this one's fields exist.
    if (#file in this) this.#willRun("");
    super.exec(sql);
  }

  override close(): void {
    if (!this.open) return;
    super.close();
    this.#file?.release();
  }

  #willRun(sql: string): void {
    if (!/^\s*select\b/i.test(sql)) this.#file?.saveSoon(() => this.open && !this.inTransaction);
  }
}
