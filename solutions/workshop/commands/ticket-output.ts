// What the two ticket commands have in common.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { renderReviewHtml } from "../../src/tickets/review-html.ts";
import {
  renderReviewJson,
  type Review,
  summarise,
} from "../../src/tickets/review.ts";

export const ticketOptions = {
  id: { type: "string", default: "T-1" },
  out: { type: "string", default: "out/tickets" },
} as const;

export function save(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  console.log(`Wrote ${path}`);
}

/** Says what happened, and writes `stem`.html and `stem`.json. */
export function report(review: Review, stem: string): void {
  console.log(summarise(review));
  if (review.answer !== null) console.log(review.answer);
  save(`${stem}.html`, renderReviewHtml(review));
  save(`${stem}.json`, renderReviewJson(review));
}
