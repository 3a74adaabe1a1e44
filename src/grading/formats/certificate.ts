import type { Course } from "../../course/course.ts";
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
h2 { margin: 2px 0; font-size: 16px; }
ol { display: flex; flex-wrap: wrap; justify-content: center; gap: 6px; margin: 20px 0; padding: 0; list-style: none; }
li { padding: 3px 12px; border-radius: 99px; background: #eeeaff; font-size: 14px; }
footer { margin-top: 24px; padding-top: 16px; border-top: 1px solid var(--line); color: var(--muted); font-size: 13px; }
@media print { body { background: none; } main { margin: 0 auto; break-inside: avoid; } }`;

export function whyNotEligible(course: Pick<Course, "manifest">, report: GradeReport): string {
  const isGraded = (stageId: string): boolean => report.stages.some(({ id }) => id === stageId);
  const parts = course.manifest.parts.filter(({ stages }) => stages.some(({ id }) => isGraded(id)));
  const reasons = parts
    .flatMap(({ stages }) => stages)
    .flatMap(({ id }) => {
      const stage = report.stages.find((graded) => graded.id === id);
      if (!stage) return `${id} was not graded`;
      if (stage.status !== "passed") return `${id} did not pass`;
      if (stage.isolated) return `${id} passed only on the reference's earlier files`;
      return stage.reference ? `${id} is the reference solution` : [];
    });
  return `A certificate needs every stage of a part to pass with your own code: ${reasons.join(", ")}.`;
}

interface CertifiedPart {
  number: number;
  title: string;
  /** The numbers of its first and last stages. */
  from: number;
  to: number;
}

/** What a certificate states. */
export interface Certified extends Pick<GradeReport, "course" | "seed" | "codeHash"> {
  stages: { id: string; title: string; total: number }[];
  /** Absent from one that was kept when a certificate needed every stage. */
  parts?: CertifiedPart[];
}

interface Award {
  name: string;
  date: Date;
}

/** The certificate for the parts that a report has earned, if there are any. */
export function certifiedBy(
  { manifest, stages }: Pick<Course, "manifest" | "stages">,
  { course, seed, codeHash, certifiedParts = [], stages: graded }: GradeReport,
): Certified | undefined {
  if (certifiedParts.length === 0) return undefined;
  const parts = manifest.parts.flatMap(({ id, title }, index) => {
    if (!certifiedParts.includes(id)) return [];
    const numbers = stages.filter(({ partId }) => partId === id).map(({ number }) => number);
    return { number: index + 1, title, from: Math.min(...numbers), to: Math.max(...numbers) };
  });
  const passed = graded
    .filter(({ number }) => parts.some(({ from, to }) => from <= number && number <= to))
    .map(({ id, title, total }) => ({ id, title, total }));
  return { course, seed, codeHash, stages: passed, parts };
}

export function certificatePage(report: Certified, { name, date }: Award): string {
  const { stages, parts = [] } = report;
  const tests = stages.reduce((sum, { total }) => sum + total, 0);
  const numbers = new Intl.ListFormat("en-GB").format(parts.map(({ number }) => String(number)));
  const ofParts = numbers && ` ${parts.length === 1 ? "part" : "parts"} ${numbers} of`;
  const ranges = parts.map(({ from, to }) => `${from}-${to}`).join() || `1-${stages.length}`;
  const body = markup`
<h1>Certificate of completion</h1>
<p class="name">${name}</p>
<p>passed all ${tests} tests in the ${stages.length} stages of${ofParts}</p>
<p class="course">${report.course.title}</p>
${parts.map(({ number, title }) => markup`<h2>Part ${number}: ${title}</h2>`)}
<ol>${stages.map(({ title }) => markup`<li>${title}</li>`)}</ol>
<p>${date.toLocaleDateString("en-GB", { dateStyle: "long" })}</p>
<footer>
<p>This certificate is self-attested until someone re-grades the hand-in. To do so, run
<code>node bin/workshop.js grade HAND-IN --stage ${ranges} --seed ${report.seed}</code> in a clone of the course, and compare the code hash.</p>
<p>Course version ${report.course.version} · code hash <code>${report.codeHash}</code></p>
</footer>`;
  return htmlPage(`${report.course.title}: certificate for ${name}`, styles, body);
}
