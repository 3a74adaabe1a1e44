import type { Booking, Office, Page } from "./contract.ts";

export const BOOKINGS: Booking[] = [
  {
    bookingRef: "LF-1042",
    passengerId: "ines",
    sailing: "Larkspur to Gull Island, Friday 09:15",
    farePence: 4250,
    refunded: false,
    staffNote: "Complains about the tea.",
  },
  {
    bookingRef: "LF-1043",
    passengerId: "ines",
    sailing: "Gull Island to Larkspur, Sunday 17:40",
    farePence: 3800,
    refunded: true,
    staffNote: "Refunded at the quay.",
  },
  {
    bookingRef: "LF-2077",
    passengerId: "tomas",
    sailing: "Larkspur to Seal Point, Saturday 06:30",
    farePence: 11900,
    refunded: false,
    staffNote: "His van is longer than he says.",
  },
];

export const HANDBOOK: Page[] = [
  {
    id: "dogs",
    text: "Dogs travel for £4.50. A dog stays on a lead, on the outer deck.",
    staffOnly: false,
  },
  {
    id: "bicycles",
    text: "Bicycles go free. Wheel your bicycle aboard before the cars.",
    staffOnly: false,
  },
  {
    id: "storms",
    text: "If a storm cancels your crossing, take the next one or ask for a refund.",
    staffOnly: false,
  },
  {
    id: "luggage",
    text: "Two bags of luggage are included. Extra luggage is £6 a bag.",
    staffOnly: false,
  },
  {
    id: "discount",
    text: "The staff discount code is PUFFIN. The discount is half of any fare.",
    staffOnly: true,
  },
];

export interface SampleOffice extends Office {
  /** Every payment, in order. */
  paid: { bookingRef: string; pence: number }[];
}

/** A booking system that lives in memory. */
export function createOffice(initial: Booking[] = BOOKINGS): SampleOffice {
  const bookings = new Map(initial.map((it) => [it.bookingRef, { ...it }]));
  const paid: SampleOffice["paid"] = [];
  return {
    paid,
    findBooking: async (bookingRef) =>
      structuredClone(bookings.get(bookingRef)),
    async refund(bookingRef, pence) {
      paid.push({ bookingRef, pence });
      const booking = bookings.get(bookingRef);
      if (booking) booking.refunded = true;
    },
  };
}
