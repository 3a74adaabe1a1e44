import { LibSQLStore } from "@mastra/libsql";
import { afterAll, expect, onTestFinished } from "vitest";
import { openRecords, type Records } from "../../../src/owners/records.ts";
import { type Answer, connectInProcess } from "../../../src/ship/in-process.ts";
import type { Dispatch, Order, Terms } from "../../../src/ship/orders.ts";
import { createShop, type ShopOptions } from "../../../src/ship/shop.ts";
import { random } from "../support/random.ts";
import { show } from "../support/tickets.ts";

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

/** Checks that a message was written for a reader, and is not a crash on `undefined`. */
export function expectOwnWords(message: string, what: string) {
  expect(message, what).toMatch(/\S/);
  expect(message, `${what}, which must not be an accident`).not.toMatch(
    /(cannot (read|destructure)|can't access) propert/i,
  );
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
  onTestFinished(() => server.close());

  /** The official client, signed in as this owner or as nobody. */
  async function connect(ownerId?: string, answer?: Answer) {
    const client = await connectInProcess(server, { ownerId, answer });
    onTestFinished(() => client.close());

    async function call(name: string, input: Record<string, unknown>) {
      const result = await client.callTool({ name, arguments: input });
      const text = result.content
        .map((part) => ("text" in part ? part.text : ""))
        .join("");
      return { ...result, text, given: `${name} with ${show(input)}` };
    }

    return {
      client,
      call,
      /** Places an order, which must be accepted. */
      async order(input: Record<string, unknown>) {
        const { isError, text, given, structuredContent } = await call(
          "order_service",
          input,
        );
        expect(Boolean(isError), `isError for ${given} (${text})`).toBe(false);
        return structuredContent as Order;
      },
      /** Tries an order, which must be refused. Gives the error's text. */
      async refusal(input: Record<string, unknown>) {
        const { isError, text, given } = await call("order_service", input);
        expect(isError, `isError for ${given} (${text})`).toBe(true);
        return text;
      },
    };
  }

  return { server, orders, bookings, connect };
}
