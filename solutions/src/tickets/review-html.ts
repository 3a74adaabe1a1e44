import { type Review, summarise } from "./review.ts";

const STYLE = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
body { max-width: 44rem; margin: 2rem auto; padding: 0 1rem }
h1, p, td, pre { white-space: pre-wrap; overflow-wrap: anywhere }
h2 { font-size: 1.1rem; margin: 2rem 0 .5rem }
table { border-collapse: collapse; width: 100% }
th, td { text-align: left; padding: .4rem 1rem .4rem 0 }
tr { border-bottom: 1px solid #8885; vertical-align: top }
pre, .status { padding: .75rem 1rem; border-radius: .5rem; background: #8882 }
.status { font-weight: 600 }
.complete { background: #22aa6633 }
.suspended { background: #ee990033 }
.failed { background: #ee334433 }`;

/** Every value goes through here, so a ticket can never become markup. */
function text(value: string | number): string {
  return String(value).replace(
    /[&<>"']/g,
    (sign) => `&#${sign.charCodeAt(0)};`,
  );
}

function table(headings: string[], rows: (string | number)[][]): string {
  const row = (tag: string, cells: (string | number)[]): string =>
    `<tr>${cells.map((cell) => `<${tag}>${text(cell)}</${tag}>`).join("")}</tr>`;
  const body = rows.map((cells) => row("td", cells)).join("\n");
  return `<table>\n${row("th", headings)}\n${body}\n</table>`;
}

/** A whole page, with no scripts and nothing to fetch. */
export function renderReviewHtml(review: Review): string {
  const { ticket, plan, trace, answer, checkpoint } = review;
  const actions = plan.actions.map(({ tool, query }) => [tool, query]);
  const calls = trace.map((call) => [call.step, call.attempt, call.status]);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Review of ticket ${text(ticket.id)}</title>
<style>${STYLE}</style>
<main>
<h1>Review of ticket ${text(ticket.id)}</h1>
<p class="status ${text(review.status)}">${text(summarise(review))}</p>
<h2>Ticket</h2>
<p>${text(ticket.message)}</p>
<h2>Plan</h2>
${table(["Tool", "Query"], actions)}
<p>This plan ${plan.requiresApproval ? "requires" : "needs no"} approval.</p>
<h2>Trace</h2>
${calls.length > 0 ? table(["Step", "Attempt", "Status"], calls) : "<p>The tool was not called.</p>"}
${answer === null ? "" : `<h2>Answer</h2>\n<p>${text(answer)}</p>`}
<h2>Checkpoint</h2>
${checkpoint ? `<pre>${text(JSON.stringify(checkpoint, null, 2))}</pre>` : "<p>None: this run has ended.</p>"}
</main>
</html>
`;
}
