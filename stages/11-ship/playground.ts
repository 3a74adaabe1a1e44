import type { Client } from "@modelcontextprotocol/client";
import type {
  Playground,
  PlaygroundContext,
  Section,
} from "workshop/playground";
import { menu, pretty, readJson } from "./playground/form.ts";
import {
  openSampleRecords,
  ownerOf,
  ownersOrNobody,
} from "./playground/owners.ts";
import { once, openStore } from "./playground/storage.ts";
import { decideOrder } from "./src/ship/approval.ts";
import { type Answer, connectInProcess } from "./src/ship/in-process.ts";
import { createShop } from "./src/ship/shop.ts";

const DATE = "2027-03-15";
const ORDER = { service: "boiler-service", unitId: "lantern-1", date: DATE };

const ordering = (label: string, changes: object) => ({
  label,
  values: { json: pretty({ ...ORDER, ...changes }) },
});

const samples = [
  ordering("An order", {}),
  ordering("No date", { date: undefined }),
  ordering("Name a price", { priceCents: 1 }),
  ordering("Tobias's unit", { unitId: "orchard-7" }),
  { label: "The report", values: { tool: "run_orderReport", json: "{}" } },
];

export default (context: PlaygroundContext): Playground => {
  const bookings = (context.notes.bookings ??= []) as Record<string, string>[];
  const open = once(async () =>
    createShop({
      storage: openStore(),
      records: await openSampleRecords(),
      async dispatch({ service, unitId, date }) {
        bookings.push({ Service: service, Unit: unitId, Date: date });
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
    const badge = { text: String(bookings.length) };
    yield { title: "Contractor bookings", badge, table: bookings };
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
        async *run({ tool = "", json, date = "" }) {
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
          yield {
            title: "Tool result",
            badge: result.isError
              ? { text: "error", tone: "bad" }
              : { text: "ok", tone: "good" },
            facts: asked,
            json: result.structuredContent ?? result.content,
          };
          yield* showServer();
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
