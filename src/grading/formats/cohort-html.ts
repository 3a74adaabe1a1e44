import type { Cohort, Row, StageMark } from "../cohort/cohort.ts";
import {
  attempted,
  column,
  findTwins,
  mostFailedTests,
  passedAll,
  referenceStages,
} from "../cohort/findings.ts";
import { attemptText, concerns } from "../cohort/concerns.ts";
import { roundPoints } from "../report.ts";
import type { Similarity } from "../similarity/find.ts";
import { cohortStyles } from "./cohort-styles.ts";
import { overrideLines } from "./feedback.ts";
import { htmlPage, markup, type Markup } from "./markup.ts";
import { similaritySection, similarityStyles } from "./similarity-html.ts";
import { countOf, stageLabel } from "./text.ts";

/** Each kind of cell has a sign as well as a colour. */
const kinds = {
  passed: { sign: "✓", meaning: "passed" },
  failed: { sign: "", meaning: "some tests failed" },
  error: { sign: "!", meaning: "could not finish" },
  reference: { sign: "=", meaning: "the reference solution" },
  untouched: { sign: "–", meaning: "not started" },
  pending: { sign: "?", meaning: "not graded yet" },
  overridden: { sign: "*", meaning: "set by the grader" },
};

function section(title: string, intro: string, items: Markup[], style = ""): Markup {
  const list = items.length > 0 ? items : markup`<li><span>None.</span></li>`;
  return markup`<section class="${style}"><h2>${title}</h2><p>${intro}</p><ul>${list}</ul></section>`;
}

function barItem(label: Markup, part: number, whole: number, style = ""): Markup {
  const width = Math.round((100 * part) / Math.max(whole, 1));
  return markup`<li><div class="line"><div>${label}</div><span>${part} of ${whole}</span></div>
<div class="bar ${style}"><i style="width: ${width}%"></i></div></li>`;
}

function figures(cohort: Cohort): Markup {
  const { maxPoints } = cohort;
  const handIns = cohort.handIns.filter(({ absent }) => !absent);
  const points = handIns.map((row) => row.points).sort((a, b) => a - b);
  const middle = (points.length - 1) / 2;
  const median = ((points[Math.floor(middle)] ?? 0) + (points[Math.ceil(middle)] ?? 0)) / 2;
  return markup`<dl class="figures">
<div><dt>Hand-ins</dt><dd>${handIns.length}</dd></div>
<div><dt>Median points</dt><dd>${roundPoints(median)} <small>of ${maxPoints}</small></dd></div>
<div><dt>Passed every stage</dt><dd>${handIns.filter(passedAll).length}</dd></div>
<div><dt>Need a look</dt><dd>${concerns(cohort).length}</dd></div>
</dl>`;
}

function troubles(cohort: Cohort): Markup | false {
  // One line for each cause, so that thirty people who sent nothing do not bury the rest.
  const items = [...Map.groupBy(concerns(cohort), ({ text }) => text)].map(
    ([text, group]) =>
      markup`<li><b>${group.map(({ about }) => about).join(" · ")}</b> <span>${text}</span></li>`,
  );
  const intro = "These marks may say more about the files than about the learner.";
  return items.length > 0 && section("Need a look", intro, items, "warning");
}

function overrides({ handIns }: Cohort): Markup | false {
  const items = handIns.flatMap((row) =>
    overrideLines(row).map((line) => markup`<li><b>${row.name}</b> <span>${line}</span></li>`),
  );
  return items.length > 0 && section("Overrides and comments", "From overrides.csv.", items);
}

function stageProgress(cohort: Cohort): Markup {
  const items = cohort.stages.map((stage, index) => {
    const marks = column(cohort, index);
    const passed = marks.filter(({ status }) => status === "passed").length;
    const started = marks.filter(attempted).length;
    const label = markup`${stageLabel(stage)} <span>· ${started} started</span>`;
    return barItem(label, passed, marks.length);
  });
  return section("Stages", "How many hand-ins passed each one.", items);
}

function failedTests(cohort: Cohort): Markup {
  const items = mostFailedTests(cohort)
    .slice(0, 10)
    .map(({ stageId, name, failures, attempts }) =>
      barItem(markup`${name} <span>· ${stageId}</span>`, failures, attempts, "bad"),
    );
  return section("Most-failed tests", "Among those who started the stage.", items);
}

function kindOf(mark: StageMark): keyof typeof kinds {
  if (mark.earned !== undefined) return "overridden";
  if (mark.interrupted) return "pending";
  if (mark.void) return "error";
  if (mark.reference) return "reference";
  return mark.untouched && mark.points === 0 ? "untouched" : mark.status;
}

function markCell(mark: StageMark): Markup {
  const kind = kindOf(mark);
  const hasPoints = kind !== "untouched" && kind !== "pending";
  const { sign, meaning } = kinds[kind];
  const detail = mark.error ?? `${mark.passed} of ${mark.total} tests: ${meaning}`;
  return markup`<td class="${kind}" title="${detail}">${sign} ${hasPoints && mark.points}</td>`;
}

function learnerRow(row: Row): Markup {
  const { id, name, feedback, stages, points, earned } = row;
  const facts = [id !== name && id, row.attempt && attemptText(row), row.late && "late"];
  return markup`<tr><th scope="row"><a href="feedback/${encodeURIComponent(feedback)}">${name}</a>
<small>${facts.filter(Boolean).join(" · ")}</small></th>
${stages.map(markCell)}<td class="total">${earned !== undefined && "* "}${points}</td></tr>`;
}

function grid({ stages, handIns }: Cohort): Markup {
  const key = Object.entries(kinds).map(
    ([kind, { sign, meaning }]) => markup`<b class="${kind}">${sign} ${meaning}</b>`,
  );
  const headings = stages.map(
    (stage) =>
      markup`<th scope="col" title="${stage.title}">${stageLabel({ ...stage, title: "" })}</th>`,
  );
  return markup`<section><h2>Learners by stages</h2><p>Points. A name opens its feedback.</p>
<div class="key">${key}</div>
<div class="scroll"><table>
<thead><tr><th scope="col">Learner</th>${headings}<th scope="col">Total</th></tr></thead>
<tbody>${handIns.map(learnerRow)}</tbody>
</table></div></section>`;
}

function copies(cohort: Cohort): Markup {
  const item = (names: string[], stageIds: string[]): Markup =>
    markup`<li><b>${names.join(" · ")}</b><br><span>${stageIds.join(", ")}</span></li>`;
  const references = cohort.handIns
    .filter((row) => referenceStages(row).length > 0)
    .map((row) => item([row.name], referenceStages(row)));
  const twins = findTwins(cohort).map(({ names, stageIds }) => item(names, stageIds));
  const earns = cohort.zeroReference ? "no points" : "its points, but no certificate";
  return markup`<div class="pair">
${section("Identical to the reference", `Catching up does this too. Such a stage earns ${earns}.`, references)}
${section("Identical to each other", "Apart from names, order, files and dead code. Short answers can match by chance.", twins)}
</div>`;
}

export function cohortHtml(cohort: Cohort, similarity: Similarity): string {
  const { course, seed, shard, stages } = cohort;
  const part = shard && ` · shard ${shard.index} of ${shard.count}`;
  const body = markup`
<header><p class="eyebrow">Cohort report</p><h1>${course.title}</h1>
<p>Course version ${course.version} · ${countOf(stages.length, "stage")} · seed ${seed}${part}</p></header>
${figures(cohort)}
${troubles(cohort)}
${overrides(cohort)}
${grid(cohort)}
<div class="pair">${stageProgress(cohort)}${failedTests(cohort)}</div>
${copies(cohort)}
${similaritySection(similarity)}
<footer><p>The hash of each hand-in's code is in grades.csv and cohort.json.</p></footer>`;
  return htmlPage(
    `${course.title}: cohort report`,
    markup`${cohortStyles}${similarityStyles}`,
    body,
  );
}
