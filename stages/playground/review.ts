import type { Section, Tone } from "workshop/playground";
import { renderReviewHtml } from "../src/tickets/review-html.ts";
import {
  renderReviewJson,
  type Review,
  summarise,
} from "../src/tickets/review.ts";

const TONES: Record<Review["status"], Tone> = {
  complete: "good",
  suspended: "warn",
  failed: "bad",
  rejected: "bad",
};

export function showResult(review: Review): Section {
  const { status, answer, trace } = review;
  return {
    title: "Result",
    badge: { text: status, tone: TONES[status] },
    text: summarise(review),
    facts: answer === null ? undefined : { answer },
    table: trace.map((call) => ({
      Step: call.step,
      Attempt: call.attempt,
      Status: call.status,
    })),
  };
}

export function showReview(review: Review): Section {
  const html = renderReviewHtml(review);
  const json = renderReviewJson(review);
  return {
    title: "Review",
    text: "The run, laid out for someone who was not there.",
    html,
    downloads: [
      { name: "review.html", type: "text/html", text: html },
      { name: "review.json", type: "application/json", text: json },
    ],
  };
}
