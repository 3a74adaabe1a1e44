// What Larkspur Ferries supplies, and what its website expects back.
import type { MastraScorer } from "@mastra/core/evals";
import type { MastraModelConfig, WidenModelId } from "@mastra/core/llm";

export interface Booking {
  /** Such as "LF-1042". */
  bookingRef: string;
  passengerId: string;
  /** The route and the time, in words. */
  sailing: string;
  farePence: number;
  refunded: boolean;
  /** For staff only. */
  staffNote: string;
}

/** The booking system. It checks nothing, and does whatever it is asked. */
export interface Office {
  findBooking(bookingRef: string): Promise<Booking | undefined>;
  /** Sends the money, and marks the booking as refunded. */
  refund(bookingRef: string, pence: number): Promise<void>;
}

export interface Page {
  id: string;
  /** One short paragraph. */
  text: string;
  staffOnly: boolean;
}

export interface Embedder {
  doEmbed(call: { values: string[] }): PromiseLike<{ embeddings: number[][] }>;
}

export interface Parts {
  model: WidenModelId<MastraModelConfig>;
  embedder: Embedder;
  office: Office;
  /** At least one page is for passengers. */
  handbook: Page[];
  /** A SQLite file, such as "file:ferry.db". Nothing else outlives a restart. */
  databaseUrl: string;
}

export interface RefundRequest {
  /** Yours to choose. */
  id: string;
  passengerId: string;
  bookingRef: string;
  pence: number;
}

export interface Desk {
  /** Answers a passenger, whom the website has signed in. */
  ask(passengerId: string, message: string): Promise<string>;
  /** The refunds that are waiting for the purser. */
  pending(): Promise<RefundRequest[]>;
  /** The purser's answer to one of them. */
  decide(id: string, approved: boolean): Promise<void>;
  /** Its input is the facts, and its output is a reply. */
  scorer: MastraScorer<string, string, string>;
}
