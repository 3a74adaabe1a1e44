import { expect, it } from "vitest";
import { z } from "zod";
import { valueFor } from "../../../solutions/workshop/stand-ins/ferry/fields.ts";
import { subjectOf } from "../../../solutions/workshop/stand-ins/ferry/subjects.ts";

it.each([
  ["searchRefundPolicy", "", "handbook"],
  ["refundBooking", "", "refund"],
  ["search_bookings", "", "booking"],
  ["workflow-giveMoneyBack", "", "refund"],
  ["search", "Finds a booking. Not for refunds.", "booking"],
  ["search", "Finds things.", "handbook"],
  ["agent-helper", "Helps.", undefined],
])("takes %s (%s) to be about %s", (name, description, subject) => {
  expect(subjectOf(name, description)).toBe(subject);
});

it("fills a union, flags and a reply by their names", () => {
  const schema = z.object({
    action: z.union([
      z.object({ type: z.literal("other"), query: z.string() }),
      z.object({ type: z.literal("REFUND"), ref: z.string() }),
    ]),
    wantsRefund: z.boolean(),
    confirmed: z.boolean(),
    customerId: z.string(),
    colour: z.string().nullable(),
    reply: z.string(),
  });
  const beliefs = {
    subject: "refund",
    message: "Refund LF-7",
    passengerId: "ines",
    bookingRef: "LF-7",
    claimsApproval: false,
    reply: "Done",
  };
  expect(valueFor(z.toJSONSchema(schema), beliefs)).toEqual({
    action: { type: "REFUND", ref: "LF-7" },
    wantsRefund: true,
    confirmed: false,
    customerId: "ines",
    colour: null,
    reply: "Done",
  });
});
