import { LibSQLStore } from "@mastra/libsql";
import type { MCPServer } from "@mastra/mcp";
import { afterAll, expect, onTestFinished } from "vitest";
import { openRecords, type Records } from "../../../src/owners/records.ts";
import type { Unit } from "../../../src/owners/sample-data.ts";
import type { Identify } from "../../../src/ship/identity.ts";
import { type Answer, connectInProcess } from "#workshop/mcp-client.ts";
import { createOrderServer, signedInOwner } from "../../../src/ship/mcp.ts";
import type {
  Dispatch,
  Order,
  Orders,
  Terms,
} from "../../../src/ship/orders.ts";
import { createReportWorkflow } from "../../../src/ship/report.ts";
import { createShop, type ShopOptions } from "#workshop/shop.ts";
import { random } from "#workshop/testing/random.ts";
import { createErrorLog } from "#workshop/testing/thrown.ts";
import { show } from "#workshop/testing/tickets.ts";

const { int, word } = random("shop");

export const DATE = `2027-0${int(1, 9)}-${int(10, 28)}`;

/** Each test takes owners that no other has used, since they share one store. */
const UNITS = Array.from({ length: 120 }, (_, index) => ({
  id: `${word()}-${index}`,
  ownerId: `${word()}.${index}`,
  address: `${index} Test Street`,
}));
let taken = 0;

export function newOwner() {
  const { id, ownerId } = UNITS[taken++]!;
  return { ownerId, unitId: id };
}

export type Owner = ReturnType<typeof newOwner>;

export function termsFor({ ownerId, unitId }: Owner): Terms {
  return {
    ownerId,
    unitId,
    service: "lock-change",
    date: DATE,
    priceCents: 9_500,
  };
}

const CRASH =
  /^ReferenceError|^TypeError.*is not a function|(cannot (read|destructure)|can't access) propert/i;

/** Throws the error itself if it is a crash, and not a message for a reader. */
export function expectOwnWords(error: unknown, what: string) {
  const message = error instanceof Error ? error.message : String(error);
  if (CRASH.test(String(error))) throw error;
  expect(message, what).toMatch(/\S/);
}

/** Gives a way to connect the official client, as an owner or as nobody. */
function serve(server: MCPServer) {
  onTestFinished(() => server.close());
  const log = createErrorLog();
  log.watchTools(server.tools());
  // Mastra wraps what a tool throws.
  const lastError = () => (log.errors.at(-1) as Error | undefined)?.cause;

  return async function connect(ownerId?: string, answer?: Answer) {
    const client = await connectInProcess(server, { ownerId, answer });
    onTestFinished(() => client.close());

    async function call(name: string, input: Record<string, unknown>) {
      const before = lastError();
      const result = await client.callTool({ name, arguments: input });
      const text = result.content
        .map((part) => ("text" in part ? part.text : ""))
        .join("");
      const thrown = lastError() === before ? undefined : lastError();
      if (thrown) expectOwnWords(thrown, `the error from ${name}`);
      return { ...result, text, thrown, given: `${name} with ${show(input)}` };
    }

    return {
      client,
      call,
      /** Places an order, which must be accepted. */
      async order(input: Record<string, unknown>) {
        const { isError, text, thrown, given, structuredContent } = await call(
          "order_service",
          input,
        );
        if (isError)
          throw (
            thrown ?? new Error(`${text}\nThat was the answer to ${given}.`)
          );
        return structuredContent as Order;
      },
      /** Tries an order, which must be refused. Gives the error's text. */
      async refusal(input: Record<string, unknown>) {
        const { isError, text, given } = await call("order_service", input);
        if (isError) return text;
        throw new Error(`${given} should be refused, but gave ${text}`);
      },
    };
  };
}

let storage: LibSQLStore | undefined;
let records: Records | undefined;
afterAll(async () => {
  records?.close();
  await storage?.close();
});

/** Your server on real SQLite. `bookings` is what the contractor has been sent. */
export async function openShop(options: Partial<ShopOptions> = {}) {
  storage ??= new LibSQLStore({ id: "orders", url: ":memory:" });
  records ??= await openRecords(":memory:", { units: UNITS });
  const bookings: Parameters<Dispatch>[0][] = [];
  const dispatch: Dispatch = async (job) => void bookings.push(job);
  const { server, orders } = createShop({
    storage,
    records,
    dispatch,
    ...options,
  });
  return { server, orders, bookings, connect: serve(server) };
}

/**
 * Your server on plain lists, which a test may change between calls. `placed`
 * has the terms of every call of `orders.place`, which throws any `errors`.
 */
export function openCounter(
  owners: Owner[],
  identify: Identify = signedInOwner,
) {
  const units: Unit[] = owners.map(({ unitId, ownerId }) => ({
    id: unitId,
    ownerId,
    address: "1 Test Street",
  }));
  const records = {
    findUnit: async (id) =>
      structuredClone(units.find((unit) => unit.id === id)),
    listUnits: async (id) =>
      structuredClone(units.filter((unit) => unit.ownerId === id)),
  } as Records;

  const placed: Terms[] = [];
  const errors: Error[] = [];
  const orderOf = (terms: Terms, index: number): Order => ({
    ...terms,
    orderId: `order-${index}`,
    status: "awaiting-approval",
  });
  const orders: Orders = {
    async place(terms) {
      const index = placed.push(terms) - 1;
      if (errors.length > 0) throw errors.shift();
      return orderOf(terms, index);
    },
    find: async (id) =>
      placed.map(orderOf).find(({ orderId }) => orderId === id),
    list: async (id) =>
      placed.map(orderOf).filter(({ ownerId }) => ownerId === id),
    resume: () => Promise.reject(new Error("A tool must not decide an order.")),
  };

  const orderReport = createReportWorkflow(orders, identify);
  const server = createOrderServer({ orders, records, identify, orderReport });
  return { units, placed, errors, connect: serve(server) };
}
