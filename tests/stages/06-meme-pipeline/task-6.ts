import { describe, expect, it } from "vitest";
import { createMemeWorkflow, rerunFrom } from "../../../src/memes/workflow.ts";
import { expectStatus, expectWords } from "#workshop/testing/causes.ts";
import {
  expectFailure,
  expectResult,
  register,
  rejection,
  start,
} from "#workshop/testing/memes.ts";
import {
  createWorld,
  jobOf,
  type World,
} from "#workshop/testing/memes-world.ts";

const FIRST = "Monday/First-run-of-the-Meme-machine-No.10";

/** Runs the pipeline once under the id FIRST, then forgets the calls that it made. */
async function firstRun({ services, complaint, openai }: World) {
  const workflow = createMemeWorkflow(services);
  const storage = register(workflow);
  const run = await start(workflow, { complaint }, FIRST);
  openai.requests.length = 0;
  return { workflow, storage, run };
}

describe("Task 6: Re-run from a step", () => {
  it("writes new captions without paying for the steps before", async () => {
    const world = createWorld("funnier");
    const { storage, run } = await firstRun(world);
    expectStatus(run, "success", "the first run");
    const captions = world.captions.map((caption) => `${caption}, but funny`);
    world.replies.write = { json: { captions } };

    const workflow = createMemeWorkflow(world.services);
    register(workflow, storage);
    const again = await rerunFrom(workflow, FIRST, "write-captions");
    expectResult(
      again,
      { ...world.meme(), captions },
      "a re-run in a new workflow on the same storage",
    );
    expect(world.openai.requests.map(jobOf), "calls in the re-run").toEqual([
      "write",
      "check",
    ]);
  });

  it("starts at the step that is named, as often as it is asked", async () => {
    const world = createWorld("again");
    const { workflow } = await firstRun(world);
    const { id, box_count } = world.listed[0]!;
    const captions = Array(box_count).fill("Other");
    world.replies.choose = { json: { templateId: id } };
    world.replies.write = { json: { captions } };

    for (const [step, jobs] of [
      ["choose-template", ["choose", "write", "check"]],
      ["to-draft", []],
      ["publish-meme", []],
      ["publish-meme", []],
    ] as const) {
      const before = world.imgflip.published.length;
      const given = `a re-run from "${step}"`;
      const again = await rerunFrom(workflow, FIRST, step);
      expectResult(
        again,
        { ...world.meme(), templateId: id, boxCount: box_count, captions },
        given,
      );
      expect(
        world.openai.requests.splice(0).map(jobOf),
        `calls in ${given}`,
      ).toEqual(jobs);
      expect(
        world.imgflip.published.length - before,
        `memes published by ${given}`,
      ).toBe(1);
    }
  });

  it("finishes a run that failed at publishing, with no model call", async () => {
    const world = createWorld("outage");
    world.imgflip.fail("caption_image", "server", "rate-limit");
    const { workflow, run } = await firstRun(world);
    expectFailure(
      run,
      "publish-meme",
      "500",
      "Imgflip is down in the first run",
    );

    const busy = await rerunFrom(workflow, FIRST, "publish-meme");
    expectFailure(
      busy,
      "publish-meme",
      "429",
      "Imgflip is busy once in a re-run",
    );
    const again = await rerunFrom(workflow, FIRST, "publish-meme");
    expectResult(again, world.meme(), "the second re-run");
    expect(world.openai.requests, "calls in the re-runs").toEqual([]);
  });

  it("starts at the step that is named, even if a later one failed", async () => {
    const world = createWorld("milder");
    world.replies.check = { json: { safe: false, reason: "Rude." } };
    const { workflow } = await firstRun(world);
    const checked = await rerunFrom(workflow, FIRST, "check-content");
    expectFailure(checked, "check-content", "Rude.", "a re-run from the check");

    const captions = world.captions.map(() => "Mild");
    world.replies.write = { json: { captions } };
    world.replies.check = { json: { safe: true, reason: "Mild." } };
    const again = await rerunFrom(workflow, FIRST, "write-captions");
    expectResult(
      again,
      { ...world.meme(), captions },
      "new captions after a failed check",
    );
  });

  it("cannot publish rejected captions by starting after the check", async () => {
    const world = createWorld("jump");
    world.replies.check = { json: { safe: false, reason: "Rude." } };
    for (const step of ["to-draft", "publish-meme"]) {
      const { workflow, run } = await firstRun(world);
      expectFailure(run, "check-content", "Rude.", "the first run");
      // Rejecting and failing are both fine, as long as nothing is published.
      await Promise.allSettled([rerunFrom(workflow, FIRST, step)]);
      expect(
        world.imgflip.published,
        `published by a re-run from ${step}`,
      ).toEqual([]);
    }
  });

  it("names an unknown run id, and does not create that run", async () => {
    // With no credentials, the run is stored without any model call.
    const { workflow } = await firstRun(createWorld("typo", {}));
    for (const typo of [
      "frist",
      FIRST.toLowerCase(),
      FIRST.slice(0, -1),
      `${FIRST} `,
    ]) {
      const call = `rerunFrom for "${typo}", when only "${FIRST}" is stored`;
      const error = await rejection(
        rerunFrom(workflow, typo, "write-captions"),
        `${call},`,
      );
      expectWords(error, typo, call);
      expect(
        await workflow.getWorkflowRunById(typo),
        `the stored run "${typo}"`,
      ).toBeNull();
    }
  });
});
