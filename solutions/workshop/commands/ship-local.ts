// The ordering service, as the commands on your own machine open it.
import { openRecords } from "../../src/owners/records.ts";
import { OWNERS } from "../../src/owners/sample-data.ts";
import { logBooking } from "../../src/ship/contractor.ts";
import { databaseUrl, openStorage } from "../../src/ship/storage.ts";
import { createShop, type Shop } from "../shop.ts";

/** There is no token here: whoever can run this can already open the database. */
export async function openLocalShop(
  ownerId: string,
): Promise<Shop & { close(): Promise<void> }> {
  const owners: string[] = OWNERS.map(({ id }) => id);
  if (!owners.includes(ownerId)) {
    throw new Error(`Name an owner: ${owners.join(", ")}.`);
  }
  const storage = openStorage(databaseUrl(process.env));
  await storage.init();
  const records = await openRecords(":memory:");
  const shop = createShop({
    storage,
    records,
    dispatch: logBooking,
    identify: () => ownerId,
  });
  return {
    ...shop,
    async close() {
      records.close();
      await storage.close?.();
    },
  };
}
