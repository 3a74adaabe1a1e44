import { type Excerpt, shown, type Similarity, type SimilarPair } from "../similarity/find.ts";
import { markup, type Markup } from "./markup.ts";
import { countOf } from "./text.ts";

const mostLines = 120;
const mostColumns = 200;

export const similarityStyles = markup`
.similar ol { margin: 0; padding-left: 32px; font-size: 14px; overflow-wrap: anywhere; }
.similar li::marker { color: var(--muted); }
.similar summary { cursor: pointer; }
.similar h3 { margin: 16px 0 6px; font-size: 14px; }
.similar > details { margin-top: 12px; font-size: 14px; }
.sides { display: grid; grid-template-columns: 1fr 1fr; gap: 12px; }
.sides > div { min-width: 0; border: 1px solid var(--line); border-radius: 8px; overflow: hidden; }
.sides p { padding: 4px 10px; background: #f4f3f8; }
.sides pre { margin: 0; padding: 6px 0; font: 12px/1.5 ui-monospace, monospace; white-space: pre-wrap; }
.sides pre > * { display: block; padding: 0 8px 0 6ch; text-indent: -5ch; color: var(--muted); }
.sides mark { background: #fdeec8; color: var(--ink); }
.sides i { display: inline-block; width: 5ch; text-indent: 0; font-style: normal; color: var(--muted); user-select: none; }
.sides .gap { margin-top: 6px; border-top: 1px dashed var(--line); padding-top: 6px; }
@media (max-width: 700px) { .sides { grid-template-columns: 1fr; } }`;

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function excerptHtml(name: string, { path, lines }: Excerpt): Markup {
  const rows = lines.slice(0, mostLines).map(({ number, text, matches }, at) => {
    const style = number > (lines[at - 1]?.number ?? number) + 1 ? "gap" : "";
    const content = markup`<i>${number}</i>${text.slice(0, mostColumns)}${text.length > mostColumns && "…"}`;
    return matches
      ? markup`<mark class="${style}">${content}</mark>`
      : markup`<span class="${style}">${content}</span>`;
  });
  const rest = lines.length - rows.length;
  return markup`<p><b>${name}</b> · ${path}</p><pre>${rows}</pre>${rest > 0 && markup`<p>And ${countOf(rest, "more line")}.</p>`}`;
}

function pairHtml({ sides, shared, stages }: SimilarPair): Markup {
  const scores = stages.map(({ id, similarity }) => `${id} ${percent(similarity)}`);
  const names = sides.map((side) => side.join(", ")).join(" ↔ ");
  const summary = markup`<b>${names}</b> <span>· ${countOf(shared, "passage")} · ${scores.join(", ")}</span>`;
  const code = stages.flatMap(({ id, similarity, excerpts }) => {
    const columns = excerpts?.map(
      (files, side) =>
        markup`<div>${files.map((file) => excerptHtml(sides[side]?.[0] ?? "", file))}</div>`,
    );
    return columns
      ? markup`<h3>${id}: ${percent(similarity)} alike</h3><div class="sides">${columns}</div>`
      : [];
  });
  return code.length > 0
    ? markup`<li><details><summary>${summary}</summary>${code}</details></li>`
    : markup`<li>${summary}</li>`;
}

function folded(title: string, list: Markup): Markup {
  return markup`<details><summary>${title}</summary>${list}</details>`;
}

export function similaritySection({ pairs, notCompared }: Similarity): Markup {
  const [first, rest] = [pairs.slice(0, shown.pairs), pairs.slice(shown.pairs)];
  const skipped = notCompared.map(
    ({ name, stageIds }) => markup`<li><b>${name}</b> <span>${stageIds.join(", ")}</span></li>`,
  );
  const why = "The code does not parse, is too large, or has to be graded into this folder again.";
  return markup`<section class="similar"><h2>Similar pairs</h2>
<p>Each hand-in with its closest match, those that share most first. Code from the starter, the hints
and the reference is left out. Open a pair and judge for yourself: this changes no mark.</p>
${first.length > 0 ? markup`<ol>${first.map(pairHtml)}</ol>` : markup`<ul><li><span>None.</span></li></ul>`}
${rest.length > 0 && folded(countOf(rest.length, "more pair"), markup`<ol start="${shown.pairs + 1}">${rest.map(pairHtml)}</ol>`)}
${skipped.length > 0 && folded(`${countOf(skipped.length, "hand-in")} not compared in full`, markup`<p>${why}</p><ul>${skipped}</ul>`)}
</section>`;
}
