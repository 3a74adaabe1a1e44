import type { TrapBook } from "#engine/course";
import { fetchData } from "../lib/course-data.ts";

let book: Promise<TrapBook> | undefined;

export function loadTrapBook(path: string): Promise<TrapBook> {
  return (book ??= fetchData<TrapBook>(path).catch((error: unknown) => {
    book = undefined;
    throw error;
  }));
}
