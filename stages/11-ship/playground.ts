import type { CallToolResult, Client } from "@modelcontextprotocol/client";
import type {
  Playground,
  PlaygroundContext,
  Section,
  Values,
} from "workshop/playground";
import { menu, pretty, readJson } from "./playground/form.ts";
import {
  openSampleRecords,
  ownerOf,
  ownersOrNobody,
} from "./playground/owners.ts";
import { once, openStore } from "./playground/storage.ts";
import { UNITS } from "./src/owners/sample-data.ts";
import { decideOrder } from "./src/ship/approval.ts";
import { type Answer, connectInProcess } from "#workshop/mcp-client.ts";
import { createShop } from "#workshop/shop.ts";
import { parseIfJson } from "#workshop/stand-ins/openai/request.ts";

const DATE = "2027-03-15";
const ORDER = { service: "boiler-service", unitId: "lantern-1", date: DATE };

const ordering = (label: string, changes: object) => ({
  label,
  values: { tool: "order_service", json: pretty({ ...ORDER, ...changes }) },
});

const samples = [
  ordering("An order", {}),
  ordering("No date", { date: undefined }),
  ordering("Name a price", { priceCents: 1 }),
  ordering("Tobias's unit", { unitId: "orchard-7" }),
  { label: "The report", values: { tool: "run_orderReport", json: "{}" } },
];

/** Release 1.0.0 stored a booking without its owner. */
const bookedBy = ({ ownerId, Unit }: Values): string | undefined =>
  ownerId ?? UNITS.find(({ id }) => id === Unit)?.ownerId;

/** MCP carries most results as text, which is often JSON. */
function contentOf(result: CallToolResult): Pick<Section, "text" | "json"> {
  if (result.structuredContent) return { json: result.structuredContent };
  const parts = result.content.map((part) =>
    part.type === "text" ? parseIfJson(part.text) : part,
  );
  if (parts.every((part) => typeof part === "string")) {
    return { text: parts.join("\n") };
  }
  return { json: parts.length === 1 ? parts[0] : parts };
}

export default (context: PlaygroundContext): Playground => {
  const bookings = (context.notes.bookings ??= []) as Values[];
  const open = once(async () =>
    createShop({
      storage: openStore(),
      records: await openSampleRecords(),
      async dispatch({ ownerId, service, unitId, date }) {
        bookings.push({ ownerId, Service: service, Unit: unitId, Date: date });
      },
    }),
  );

  async function withClient<Result>(
    use: (client: Client) => Promise<Result>,
    answer?: Answer,
  ): Promise<Result> {
    const caller = { ownerId: ownerOf(context), answer };
    const client = await connectInProcess((await open()).server, caller);
    return use(client).finally(() => client.close());
  }

  async function callTool({
    tool = "",
    json,
    date = "",
  }: Values): Promise<Section> {
    const call = { name: tool, arguments: Object(readJson(json)) };
    const asked: Record<string, string> = {};
    const result = await withClient(
      (client) => client.callTool(call),
      ({ message }) => {
        asked["The server asked"] = message;
        asked["The client answered"] = date.trim() || "(it declined)";
        return date.trim()
          ? { action: "accept", content: { date: date.trim() } }
          : { action: "decline" };
      },
    );
    return {
      title: "Tool result",
      badge: result.isError
        ? { text: "error", tone: "bad" }
        : { text: "ok", tone: "good" },
      facts: asked,
      ...contentOf(result),
    };
  }

  async function* showApp(): AsyncIterable<Section> {
    const orders = await (await open()).orders.list(context.identity);
    const numbered = orders.toReversed().map((order, index) => ({
      ...order,
      number: index + 1,
    }));
    yield {
      title: "Orders in the app",
      badge: { text: String(orders.length) },
      text: "Only here can the owner approve. No MCP client reaches this.",
      table: numbered.map((order) => ({
        Order: order.number,
        Service: `${order.service} at ${order.unitId}`,
        Date: order.date,
        Price: `€${(order.priceCents / 100).toFixed(2)}`,
        Status: order.status,
      })),
      buttons: numbered
        .filter(({ status }) => status === "awaiting-approval")
        .flatMap(({ number, orderId }) =>
          [true, false].map((approved) => ({
            label: `${approved ? "Approve" : "Reject"} order ${number}`,
            action: "decide",
            data: { orderId, approved },
            quiet: !approved,
          })),
        ),
    };
    const own = bookings.filter((one) => bookedBy(one) === context.identity);
    yield {
      title: "Contractor bookings",
      badge: { text: String(own.length) },
      text: "What has really been booked for this owner's orders.",
      table: own.map(({ ownerId, ...booking }) => booking),
    };
  }

  async function* showServer(): AsyncIterable<Section> {
    yield* showApp();
    const { tools } = await withClient((client) => client.listTools());
    yield {
      title: "Tools that the server offers",
      folded: tools.map(({ name, description, inputSchema }) => ({
        label: name,
        text: `${description}\n\n${pretty(inputSchema)}`,
      })),
    };
  }

  return {
    identities: ownersOrNobody,
    views: [
      {
        kind: "form",
        title: "MCP client",
        intro: "The official MCP client, connected to your server in this tab.",
        form: {
          fields: [
            menu("tool", "Tool", {
              order_service: "order_service",
              run_orderReport: "run_orderReport",
            }),
            {
              name: "date",
              label: "Answer if the server asks for a date",
              value: DATE,
            },
            {
              name: "json",
              label: "Arguments",
              value: pretty(ORDER),
              lines: 6,
              code: true,
            },
          ],
          samples,
          submit: "Call tool",
        },
        load: showServer,
        async *run(values) {
          try {
            yield await callTool(values);
          } finally {
            // A mistyped call must not take the waiting orders away.
            yield* showServer();
          }
        },
        actions: {
          async *decide(data) {
            const choice = data as { orderId: string; approved: boolean };
            const decision = { ...choice, ownerId: context.identity };
            await decideOrder((await open()).orders, decision);
            yield* showApp();
          },
        },
      },
    ],
  };
};
