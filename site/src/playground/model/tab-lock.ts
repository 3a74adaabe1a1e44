import { deleteDB, openDB } from "idb";

/**
 * Waits until no other tab holds the lock, and resolves to the function that lets it go.
 *
 * `navigator.locks` is missing on a classroom's plain HTTP, so the lock is an empty database.
 * Whoever creates it holds it. The others ask to delete it, which waits until the holder has closed
 * it, and a browser does that for a tab that is reloaded, closed or killed.
 */
export async function takeLock(name: string): Promise<() => void> {
  for (;;) {
    let created = false;
    const database = await openDB(name, 1, { upgrade: () => void (created = true) });
    const remove = (): Promise<void> => {
      database.close();
      return deleteDB(name);
    };
    // If it stays behind, the next to want it removes it.
    if (created) return () => void remove().catch(() => undefined);
    await remove();
  }
}
