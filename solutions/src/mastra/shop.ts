import { ifFinished } from "#workshop/unfinished.ts";
import { OWNER_KEY } from "../owners/session.ts";
import { logBooking } from "../ship/contractor.ts";
import type { Identify } from "../ship/identity.ts";
import { signedInOwner } from "../ship/mcp.ts";
import { assembleShop } from "../ship/shop.ts";
import { isStudio, records } from "./resources.ts";

/** Studio has no login. You pick an owner under "Request context". */
const pickedOwner: Identify = (requestContext) => {
  const ownerId = requestContext.get(OWNER_KEY);
  if (typeof ownerId === "string") return ownerId;
  throw new Error("Nobody is signed in. Pick an owner as the request context.");
};

const shop = ifFinished("11", () =>
  assembleShop({
    records,
    dispatch: logBooking,
    identify: isStudio ? pickedOwner : signedInOwner,
  }),
);

export const order = shop?.workflows.order;
export const orderReport = shop?.workflows.orderReport;
export const orders = shop?.server;
