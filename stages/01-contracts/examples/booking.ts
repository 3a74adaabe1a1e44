interface Booking {
  room: string;
  seats: number;
}

export function parseBooking(raw: unknown): Booking {
  if (typeof raw !== "object" || raw === null) {
    throw new Error("A booking is an object.");
  }
  // This cast is honest: both values stay unknown.
  const { room, seats } = raw as Record<string, unknown>;

  if (room !== "attic" && room !== "hall") {
    throw new Error("Choose the attic or the hall.");
  }
  if (typeof seats !== "number" || seats < 1) {
    throw new Error("Book at least one seat.");
  }
  return { room, seats };
}

parseBooking({ room: "hall", seats: 2, paid: true });
// { room: "hall", seats: 2 }

parseBooking({ room: "hall", seats: "2" });
// Error: Book at least one seat.
