import type { Order, Orders } from "./orders.ts";

export interface Decision {
  orderId: string;
  ownerId: string;
  approved: boolean;
}

export async function decideOrder(
  orders: Orders,
  decision: Decision,
): Promise<Order> {
  const own = await orders.list(decision.ownerId);
  const order = own.find(({ orderId }) => orderId === decision.orderId);
  if (!order) throw new RangeError(`Unknown order: ${decision.orderId}`);
  return order.status === "awaiting-approval"
    ? orders.resume(order.orderId, decision.approved)
    : order;
}
