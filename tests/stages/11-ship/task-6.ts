import { createClient } from "@libsql/client";
import { LibSQLStore } from "@mastra/libsql";
import { PostgresStore } from "@mastra/pg";
import { describe, expect, it, onTestFinished } from "vitest";
import { decideOrder } from "../../../src/ship/approval.ts";
import { databaseUrl, openStorage } from "../../../src/ship/storage.ts";
import { temporaryDatabaseUrl } from "#workshop/testing/database.ts";
import { random } from "#workshop/testing/random.ts";
import { expectThrow, show } from "#workshop/testing/tickets.ts";
import { newOwner, openShop, termsFor } from "./shop.ts";

const { word } = random("storage");
const [password, database] = [`P${word()}`, `D${word()}`];
const address = `app:${password}@db.invalid:5432/${database}`;

function open(url: string) {
  const storage = openStorage(url);
  onTestFinished(() => storage.close?.());
  return storage;
}

describe("Task 6: Choose storage by URL", () => {
  it("uses a SQLite file when DATABASE_URL is missing or blank", () => {
    for (const settings of [
      {},
      { DATABASE_URL: "" },
      { DATABASE_URL: " \r" },
      {
        DATABASE_URL: undefined,
        POSTGRES_URL: "postgres://a",
        database_url: "file:b",
        NODE_ENV: "production",
      },
    ]) {
      expect(databaseUrl(settings), `the URL for ${show(settings)}`).toBe(
        "file:orders.db",
      );
    }
  });

  it("uses DATABASE_URL, trimmed, when it is set", () => {
    for (const url of [
      `postgres://${address}`,
      "file:My Orders/",
      `mysql://${address}`,
    ]) {
      const settings = { DATABASE_URL: `\t ${url} \r\n` };
      expect(databaseUrl(settings), `the URL for ${show(settings)}`).toBe(url);
    }
  });

  it.each(["postgres", "postgresql"])(
    "gives a Postgres store for %s://",
    (scheme) => {
      // A store connects when it is first used, so this needs no database.
      const url = `${scheme}://${address}${scheme}?application_name=file:shop`;
      const storage = open(url);
      expect(
        storage instanceof PostgresStore,
        `whether ${url} gives a PostgresStore`,
      ).toBe(true);
      expect(storage.id, "the store's id").toBe("orders");
      expect(
        (storage as PostgresStore).pool.options,
        `where ${url} will connect`,
      ).toMatchObject({
        host: "db.invalid",
        password,
        database: database + scheme,
        application_name: "file:shop",
      });
    },
  );

  it("refuses any other URL, naming the setting and not the password", () => {
    open(`postgres://${address}`);
    for (const url of [
      `mysql://${address}`,
      `jdbc:postgres://${address}`,
      `postgress://${address}`,
      `postgresql+ssl://${address}`,
      `libsql://db.invalid?authToken=${password}`,
      `https://db.invalid/file:${password}`,
      `profile:${password}`,
      `files:${password}`,
      `host=db.invalid password=${password}`,
      `${password}.db`,
      ":memory:",
      "",
    ]) {
      const message = expectThrow(`openStorage(${show(url)})`, () => open(url));
      expect(message, `the error for ${url}`).toContain("DATABASE_URL");
      expect(message, `the error for ${url}`).not.toContain(password);
    }
  });

  it("lets a second store on the same file approve the first one's order", async () => {
    const url = temporaryDatabaseUrl().replace(/\w+\.db$/, "Not-postgres.db");
    const storage = open(url);
    expect(
      storage instanceof LibSQLStore,
      "whether a file: URL gives a LibSQLStore",
    ).toBe(true);
    expect(storage.id, "the store's id").toBe("orders");
    const terms = termsFor(newOwner());
    const { orderId } = await (await openShop({ storage })).orders.place(terms);

    const file = createClient({ url });
    onTestFinished(() => file.close());
    const { rows } = await file.execute("SELECT name FROM sqlite_master");
    expect(
      rows.length,
      "the number of tables in the file that the URL names",
    ).toBeGreaterThan(0);

    const { orders, bookings } = await openShop({ storage: open(url) });
    await decideOrder(orders, {
      orderId,
      ownerId: terms.ownerId,
      approved: true,
    });
    expect(bookings, "the second shop's bookings").toEqual([
      { ...terms, orderId },
    ]);
  });
});
