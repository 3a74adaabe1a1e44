import "#workshop/environment.ts";
import { LibSQLStore } from "@mastra/libsql";
import { connectInProcess } from "#workshop/mcp-client.ts";
import { createShop } from "#workshop/shop.ts";
import { openRecords } from "../../src/owners/records.ts";
import { logBooking } from "../../src/ship/contractor.ts";

const call = {
  service: "boiler-service",
  unitId: "lantern-1",
  date: "2027-03-15",
};

const { server, orders } = createShop({
  storage: new LibSQLStore({ id: "try", url: ":memory:" }),
  records: await openRecords(":memory:"),
  dispatch: logBooking,
});
const client = await connectInProcess(server, { ownerId: "priya" });
const result = await client.callTool({
  name: "order_service",
  arguments: call,
});
await client.close();

console.log("The client is told:", result.structuredContent ?? result.content);
console.log("Priya's orders:", await orders.list("priya"));
