/** Scrolls the results to what the learner should read first: an error, or the first failure. */
export function revealOutcome(results: HTMLElement): void {
  const first = results.querySelector(".run-error, .first-failure");
  if (!first) return results.scrollTo(0, 0);
  const view = results.getBoundingClientRect();
  const { top, bottom } = first.getBoundingClientRect();
  // As little as shows it whole. If it is too tall for that, its top matters most.
  // Not scrollIntoView, which on a phone would move the page too.
  results.scrollBy(0, Math.min(top - view.top, Math.max(0, bottom - view.bottom)));
}
