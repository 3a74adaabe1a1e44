import type { Order, Orders } from "./orders.ts";

export interface Decision {
  orderId: string;
  /** Who is signed in to the app. This never comes from an MCP client. */
  ownerId: string;
  approved: boolean;
}

/** Applies an owner's decision to their own waiting order. */
export async function decideOrder(
  orders: Orders,
  { orderId, ownerId, approved }: Decision,
): Promise<Order> {
  // TODO(task 4): check whose order it is, and that it is waiting. Then resume.
  throw new Error("Not implemented: decideOrder");
}
