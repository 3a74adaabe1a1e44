// Stage 11: order through a real MCP client, then decide in another process.
import "../environment.ts";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { decideOrder } from "../../src/ship/approval.ts";
import { SERVICE_IDS } from "../../src/ship/catalogue.ts";
import { type Answer, createClient } from "../mcp-client.ts";
import { type Order, orderSchema } from "../../src/ship/orders.ts";
import { databaseUrl } from "../../src/ship/storage.ts";
import { runCommand } from "./command.ts";
import { openLocalShop } from "./ship-local.ts";

const USAGE = `Usage: npm run ship:orders -- OWNER order SERVICE UNIT [YYYY-MM-DD]
       npm run ship:orders -- OWNER list
       npm run ship:orders -- OWNER approve|reject ORDER_ID
The services are ${SERVICE_IDS.join(", ")}.`;

function print({
  orderId,
  status,
  service,
  unitId,
  date,
  priceCents,
}: Order): void {
  const price = `€${(priceCents / 100).toFixed(2)}`;
  console.log(
    `${orderId} ${status}: ${service} at ${unitId} on ${date}, ${price}`,
  );
}

const askAtTerminal: Answer = async ({ message }) => {
  console.error(`${message} (YYYY-MM-DD, or nothing to decline)`);
  for await (const line of createInterface({ input: process.stdin })) {
    process.stdin.destroy();
    const date = line.trim();
    if (date) return { action: "accept", content: { date } };
    break;
  }
  return { action: "decline" };
};

async function order(
  ownerId: string,
  [service, unitId, date]: string[],
): Promise<void> {
  const client = createClient(askAtTerminal);
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [join(import.meta.dirname, "ship-mcp.ts"), ownerId],
      env: { DATABASE_URL: databaseUrl(process.env) },
    }),
  );
  try {
    const { isError, content, structuredContent } = await client.callTool({
      name: "order_service",
      arguments: { service, unitId, date },
    });
    if (isError) {
      throw new Error(
        content.map((part) => ("text" in part ? part.text : "")).join("\n"),
      );
    }
    print(orderSchema.parse(structuredContent));
  } finally {
    await client.close();
  }
}

await runCommand(async () => {
  const [ownerId = "", action, ...rest] = process.argv.slice(2);
  if (action === "order" && rest.length >= 2) return order(ownerId, rest);

  const [orderId] = rest;
  const decides = orderId && (action === "approve" || action === "reject");
  if (!decides && action !== "list") throw new Error(USAGE);

  const { orders, close } = await openLocalShop(ownerId);
  if (decides) {
    print(
      await decideOrder(orders, {
        orderId,
        ownerId,
        approved: action === "approve",
      }),
    );
  } else {
    const all = await orders.list(ownerId);
    all.forEach(print);
    if (all.length === 0) console.log(`${ownerId} has no orders.`);
  }
  await close();
});
