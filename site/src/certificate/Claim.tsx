import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { GradeReport } from "../../../src/grading/report-schema.ts";
import type { Reference } from "../../../src/harness/reference.ts";
import { loadWholeCourse } from "../lib/course-data.ts";
import { messageOf, nameStages } from "../lib/words.ts";
import { showProgressInPage } from "../saves/progress.ts";
import { saves } from "../saves/store.ts";
import { Certificate } from "./Certificate.tsx";

type State =
  | { step: "waiting" }
  | { step: "grading"; stageId?: string }
  | { step: "refused"; reason: string }
  | { step: "earned"; html: string };

interface Props {
  references: Record<string, Reference>;
}

function whatRemains({ stages }: GradeReport): string {
  const failing = stages.filter(({ status }) => status !== "passed");
  const copied = stages.filter(({ reference }) => reference);
  const steps = [
    failing.length > 0 && `Pass ${nameStages(failing)}.`,
    copied.length > 0 && `Replace the course's solution with your own in ${nameStages(copied)}.`,
  ];
  return ["Not yet.", ...steps.filter(Boolean)].join(" ");
}

/** Grades the saved work, and shows the certificate or what stands in its way. */
export function Claim({ references }: Props): JSX.Element {
  const state = useSignal<State>({ step: "waiting" });
  useEffect(() => {
    void saves.open();
    return showProgressInPage();
  }, []);

  async function earn(name: string): Promise<State> {
    const [course, { gradeWork }, { certificateHtml }] = await Promise.all([
      loadWholeCourse(),
      import("./grade-work.ts"),
      import("../../../src/grading/formats/certificate.ts"),
      saves.open(),
    ]);
    const onStage = (stageId: string): void => void (state.value = { step: "grading", stageId });
    const report = await gradeWork(course, { references, onStage });
    if (!report.certificateEligible) return { step: "refused", reason: whatRemains(report) };
    return { step: "earned", html: certificateHtml(course, report, { name, date: new Date() }) };
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (state.value.step === "grading") return;
    const name = String(new FormData(event.target as HTMLFormElement).get("name")).trim();
    state.value = { step: "grading" };
    state.value = await earn(name).catch((error): State => ({
      step: "refused",
      reason: messageOf(error),
    }));
  }

  const now = state.value;
  return (
    <div class="stack">
      <form class="inline-form" onSubmit={submit}>
        <label class="grow">
          Your name, as it should appear
          <input
            class="field"
            name="name"
            autocomplete="name"
            required
            pattern=".*\S.*"
            maxLength={100}
          />
        </label>
        <button class="button primary" aria-disabled={now.step === "grading"}>
          Check my work
        </button>
      </form>
      <div role="status">
        {now.step === "grading" && (
          <p class="notice accent">
            {now.stageId ? `Running the tests of ${now.stageId}…` : "Loading the tests…"}
          </p>
        )}
        {now.step === "refused" && <p class="notice warn">{now.reason}</p>}
        {now.step === "earned" && (
          <p class="notice good">Every stage passed with your own code. Well done.</p>
        )}
      </div>
      {now.step === "earned" && <Certificate html={now.html} />}
    </div>
  );
}
