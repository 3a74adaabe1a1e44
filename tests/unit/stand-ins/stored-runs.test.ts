import { LibSQLStore } from "@mastra/libsql";
import { expect, test } from "vitest";
import { createOrders, createOrderWorkflow } from "../../../solutions/src/ship/orders.ts";
import { SERVICE_IDS } from "../../../solutions/src/ship/catalogue.ts";
import { createSampleTool } from "../../../solutions/src/tickets/sample-tool.ts";
import { readStoredRun } from "../../../solutions/src/tickets/stored-run.ts";
import { createTicketWorkflow, startRun } from "../../../solutions/src/tickets/workflow.ts";
import { withStorage } from "../../../solutions/workshop/register.ts";

const stored = (workflow) =>
  withStorage(new LibSQLStore({ id: "runs", url: ":memory:" }), workflow);

test("an empty id finds no order", async () => {
  const orders = createOrders(stored(createOrderWorkflow(async () => undefined)));
  const terms = { ownerId: "a", service: SERVICE_IDS[0], unitId: "b", date: "2030-01-02" };
  const order = await orders.place({ ...terms, priceCents: 100 });
  expect(await orders.find(order.orderId)).toEqual(order);
  expect(await orders.find("")).toBeUndefined();
});

test("an empty id finds no ticket's run", async () => {
  const workflow = stored(createTicketWorkflow(createSampleTool(new Map())));
  await startRun(workflow, "first", { id: "T-1", message: "Update the workshop label" });
  expect(await readStoredRun(workflow, "first")).toHaveProperty("approval.runId", "first");
  await expect(readStoredRun(workflow, "")).rejects.toThrow('There is no run ""');
});
