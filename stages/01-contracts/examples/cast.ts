import type { Ticket } from "../src/tickets/contracts.ts";

function cancelSeat({ id }: Ticket): void {
  console.log(`Seat cancelled for ${id}`);
}

const body = '{"id":null,"message":"Cancel my seat"}';
const ticket = JSON.parse(body) as Ticket;

cancelSeat(ticket); // Done. No way back.
console.log(ticket.id.toUpperCase()); // TypeError
