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
  const order = await orders.find(orderId);
  if (order?.ownerId !== ownerId) {
    throw new Error(`You have no order called ${orderId}.`);
  }
  if (order.status !== "awaiting-approval") return order;
  return orders.resume(orderId, approved);
}
