import initialise, { type Database, type Sqlite3Static } from "@sqlite.org/sqlite-wasm";
import { compileWasm } from "../assets.ts";

let engine: Sqlite3Static | undefined;
let starting: Promise<void> | undefined;

/** The names of the database files, which live in this sandbox's memory. */
export const fileNames = new Set<string>();

async function start(): Promise<void> {
  const module = await compileWasm("sqlite3.wasm");
  const silent = (): void => undefined;
  Reflect.set(globalThis, "sqlite3ApiConfig", { warn: silent, error: silent });
  engine = await Reflect.apply(initialise, undefined, [
    {
      instantiateWasm(imports: WebAssembly.Imports, done: (...parts: object[]) => void): void {
        void WebAssembly.instantiate(module, imports).then((instance) => done(instance, module));
      },
    },
  ]);
}

export function startSqlite(): Promise<void> {
  return (starting ??= start());
}

export function sqlite(): Sqlite3Static {
  if (!engine) throw new Error("SQLite has not been started.");
  return engine;
}

/** The in-memory file system has no folders, so a whole path becomes one name. */
export const storedPath = (name: string): string => `/${encodeURIComponent(name)}`;

export function openDatabase(path: string): Database {
  const { DB } = sqlite().oo1;
  if (path.startsWith("file::memory:")) return new DB(":memory:");
  const name = path.replace(/^(\.?\/)+/, "");
  fileNames.add(name);
  // Unlike the default, this file system takes locks, so connections meet as they do in libSQL.
  return new DB(storedPath(name), "c", "unix");
}
