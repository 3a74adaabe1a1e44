import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { GradeReport } from "#engine/certificate";
import { messageOf, nameStages } from "../lib/words.ts";
import { showProgressInPage } from "../saves/progress.ts";
import { saves } from "../saves/store.ts";
import { Certificate } from "./Certificate.tsx";
import { earnedCertificates, isOfCurrentCode } from "./earned.ts";
import { gradeWork } from "./grade-work.ts";

type State =
  { step: "waiting" } | { step: "grading"; stageId?: string } | { step: "refused"; reason: string };

function whatRemains({ stages, certifiedParts = [] }: GradeReport): string {
  if (stages.length === 0) return "Not yet. Pass every stage of a part.";
  const failing = stages.filter(({ status }) => status !== "passed");
  const copied = stages.filter(({ reference }) => reference);
  const steps = [
    failing.length > 0 && `Pass ${nameStages(failing)}.`,
    copied.length > 0 && `Replace the course's solution with your own in ${nameStages(copied)}.`,
  ];
  const opening =
    certifiedParts.length > 0 ? "Your certificate is below. To add to it:" : "Not yet.";
  return [opening, ...steps.filter(Boolean)].join(" ");
}

function Standing({ state }: { state: State }): JSX.Element | null {
  if (state.step === "refused") return <p class="notice warn">{state.reason}</p>;
  if (state.step === "grading") {
    return (
      <p class="notice accent">
        {state.stageId ? `Running the tests of ${state.stageId}…` : "Loading the tests…"}
      </p>
    );
  }
  if (!earnedCertificates().some(isOfCurrentCode)) return null;
  return (
    <p class="notice good">Every stage on your certificate passed with your own code. Well done.</p>
  );
}

/** Grades the saved work, and shows the certificate or what stands in its way. */
export function Claim({
  version,
  stageCount,
}: {
  version: string;
  stageCount: number;
}): JSX.Element {
  const state = useSignal<State>({ step: "waiting" });
  /** What is in the field, which may be blank while the name is being corrected. */
  const typed = useSignal<string | undefined>(undefined);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    void saves.open();
    return showProgressInPage();
  }, []);
  const name = String(saves.get("setting", "certificate-name") ?? "");

  function takeName(): void {
    typed.value = field.current?.value ?? "";
    if (typed.value.trim()) saves.set("setting", "certificate-name", typed.value.trim());
  }

  async function earn(): Promise<State> {
    await saves.open();
    const [kept] = earnedCertificates();
    const isCurrent = kept?.course.version === version && isOfCurrentCode(kept);
    if (isCurrent && kept.stages.length === stageCount) return { step: "waiting" };
    const report = await gradeWork((stageId) => (state.value = { step: "grading", stageId }));
    if (report.certificateEligible) return { step: "waiting" };
    return { step: "refused", reason: whatRemains(report) };
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (state.value.step === "grading") return;
    // The name may have been typed before this script loaded.
    takeName();
    state.value = { step: "grading" };
    state.value = await earn().catch((error): State => ({
      step: "refused",
      reason: messageOf(error),
    }));
  }

  return (
    <div class="stack">
      <form class="inline-form" onSubmit={submit}>
        <label class="grow">
          Your name, as it should appear
          <input
            ref={field}
            class="field"
            autocomplete="name"
            required
            pattern=".*\S.*"
            maxLength={100}
            value={typed.value ?? (name || undefined)}
            onInput={takeName}
          />
        </label>
        <button class="button primary" aria-disabled={state.value.step === "grading"}>
          Check my work
        </button>
      </form>
      <div role="status">
        <Standing state={state.value} />
      </div>
      {earnedCertificates().map((earned) => (
        <div class="stack" key={earned.at}>
          {!isOfCurrentCode(earned) && (
            <p class="notice">
              Your code has changed since you earned this certificate. It and its hand-in are of the
              code as it was then.
            </p>
          )}
          <Certificate earned={earned} name={name} />
        </div>
      ))}
    </div>
  );
}
