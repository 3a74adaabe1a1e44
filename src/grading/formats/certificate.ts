import type { Course } from "../../course/course.ts";
import { UserError } from "../../course/user-error.ts";
import type { GradeReport } from "../report.ts";
import { htmlPage, markup } from "./markup.ts";

const styles = markup`
@page { size: landscape; margin: 10mm; }
main { max-width: 980px; margin: 32px auto; padding: 44px 6%; background: #fff; text-align: center;
  border: 2px solid var(--accent); outline: 1px solid var(--line); outline-offset: -12px; }
p { margin: 6px 0; }
h1 { margin: 0 0 24px; color: var(--accent); font-size: 15px; letter-spacing: 0.22em; text-transform: uppercase; }
.name { font: 52px/1.15 Georgia, serif; overflow-wrap: anywhere; }
.course { font-size: 28px; font-weight: 650; }
ol { display: flex; flex-wrap: wrap; justify-content: center; gap: 6px; margin: 24px 0; padding: 0; list-style: none; }
li { padding: 3px 12px; border-radius: 99px; background: #eeeaff; font-size: 14px; }
footer { margin-top: 24px; padding-top: 16px; border-top: 1px solid var(--line); color: var(--muted); font-size: 13px; }
@media print { body { background: none; } main { margin: 0 auto; break-inside: avoid; } }`;

export function whyNotEligible(course: Pick<Course, "stages">, report: GradeReport): string {
  const reasons = course.stages.flatMap(({ id }) => {
    const stage = report.stages.find((graded) => graded.id === id);
    if (!stage) return `${id} was not graded`;
    if (stage.status !== "passed") return `${id} did not pass`;
    if (stage.isolated) return `${id} passed only on the reference's earlier files`;
    return stage.reference ? `${id} is the reference solution` : [];
  });
  return `A certificate needs every stage to pass with your own code: ${reasons.join(", ")}.`;
}

/** What a certificate states. */
export interface Certified extends Pick<GradeReport, "course" | "seed" | "codeHash"> {
  stages: { title: string; total: number }[];
}

interface Award {
  name: string;
  date: Date;
}

export function certificateHtml(
  course: Pick<Course, "manifest" | "stages">,
  report: GradeReport,
  award: Award,
): string {
  if (!report.certificateEligible) throw new UserError(whyNotEligible(course, report));
  return certificatePage(report, award);
}

export function certificatePage(report: Certified, { name, date }: Award): string {
  const tests = report.stages.reduce((sum, { total }) => sum + total, 0);
  const body = markup`
<h1>Certificate of completion</h1>
<p class="name">${name}</p>
<p>passed all ${tests} tests in the ${report.stages.length} stages of</p>
<p class="course">${report.course.title}</p>
<ol>${report.stages.map(({ title }) => markup`<li>${title}</li>`)}</ol>
<p>${date.toLocaleDateString("en-GB", { dateStyle: "long" })}</p>
<footer>
<p>This certificate is self-attested until someone re-grades the hand-in. To do so, run
<code>node bin/workshop.js grade HAND-IN --seed ${report.seed}</code> in a clone of the course, and compare the code hash.</p>
<p>Course version ${report.course.version} · code hash <code>${report.codeHash}</code></p>
</footer>`;
  return htmlPage(`${report.course.title}: certificate for ${name}`, styles, body);
}
