import { readdirSync } from "node:fs";
import { PostgresStore } from "@mastra/pg";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { startPostgres } from "./support/postgres.ts";
import { orderIdIn, runScript, scratchFolder } from "./support/ship.ts";

const cwd = scratchFolder();
let url = "";

beforeAll(async () => {
  const postgres = await startPostgres();
  url = postgres.url;
  return postgres.stop;
}, 600_000);

const orders = (args: string) =>
  runScript("ship-orders", args.split(" "), { cwd, env: { DATABASE_URL: url } });

it("resumes in other processes, once, a run that one process suspended into Postgres", async () => {
  const placed = await orders("marisol order window-cleaning quay-3 2027-06-07");
  expect(placed).toMatchObject({ code: 0, stdout: expect.stringContaining("awaiting-approval") });
  const orderId = orderIdIn(placed);

  const store = new PostgresStore({ id: "observer", connectionString: url });
  onTestFinished(() => store.close());
  async function statusInPostgres() {
    const sql =
      "SELECT snapshot->>'status' AS status FROM mastra_workflow_snapshot WHERE run_id = $1";
    return (await store.pool.query(sql, [orderId])).rows;
  }
  expect(await statusInPostgres()).toEqual([{ status: "suspended" }]);

  const approvals = await Promise.all([1, 2].map(() => orders(`marisol approve ${orderId}`)));
  const log = approvals.map(({ stderr }) => stderr).join("");
  expect(log.match(/Booked window-cleaning at quay-3/g), log).toHaveLength(1);
  expect(await statusInPostgres()).toEqual([{ status: "success" }]);
  expect(readdirSync(cwd), "no SQLite file was made").toEqual([]);
});
