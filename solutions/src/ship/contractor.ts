import type { Dispatch } from "./orders.ts";

/** The sample has no contractor to call, so it writes the booking to the log. */
export const logBooking: Dispatch = async (job) => {
  console.error(
    `Booked ${job.service} at ${job.unitId} for ${job.date} (order ${job.orderId}).`,
  );
};
