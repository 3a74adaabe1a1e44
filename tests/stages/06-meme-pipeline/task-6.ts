import { describe, expect, it } from "vitest";
import { createMemeWorkflow, rerunFrom } from "../../../src/memes/workflow.ts";
import {
  failedAt,
  register,
  rejection,
  report,
  start,
  succeeded,
} from "../support/memes.ts";
import { createWorld, jobOf, type World } from "../support/memes-world.ts";

/** Runs the pipeline once as "first", then forgets the calls that it made. */
async function firstRun({ services, complaint, openai }: World) {
  const workflow = createMemeWorkflow(services);
  register(workflow);
  const run = await start(workflow, { complaint }, "first");
  openai.requests.length = 0;
  return { workflow, run };
}

describe("Task 6: Re-run from a step", () => {
  it("writes new captions without paying for the steps before", async () => {
    const world = createWorld("funnier");
    const { workflow } = await firstRun(world);
    const captions = world.captions.map((caption) => `${caption}, but funny`);
    world.replies.write = { json: { captions } };

    const again = await rerunFrom(workflow, "first", "write-captions");
    expect(report(again), "the re-run").toEqual(
      succeeded({ ...world.meme(), captions }),
    );
    expect(world.openai.requests.map(jobOf), "calls in the re-run").toEqual([
      "write",
      "check",
    ]);
  });

  it("finishes a run that failed at publishing, with no model call", async () => {
    const world = createWorld("outage");
    world.imgflip.fail("caption_image", "server");
    const { workflow, run } = await firstRun(world);
    expect(run, "the first run").toEqual(failedAt("publish-meme", "500"));

    const again = await rerunFrom(workflow, "first", "publish-meme");
    expect(report(again), "the re-run").toEqual(succeeded(world.meme()));
    expect(world.openai.requests, "calls in the re-run").toEqual([]);
  });

  it("cannot publish rejected captions by starting after the check", async () => {
    const world = createWorld("jump");
    world.replies.check = { json: { safe: false, reason: "Rude." } };
    const { workflow } = await firstRun(world);
    const checked = await rerunFrom(workflow, "first", "check-content");
    expect(report(checked), "a re-run from the check").toEqual(
      failedAt("check-content", "Rude."),
    );

    const steps = Object.keys(workflow.steps);
    for (const step of steps.slice(steps.indexOf("check-content") + 1)) {
      const { workflow: fresh } = await firstRun(world);
      // Rejecting and failing are both fine, as long as nothing is published.
      await Promise.allSettled([rerunFrom(fresh, "first", step)]);
      expect(
        world.imgflip.published,
        `published by a re-run from ${step}`,
      ).toEqual([]);
    }
  });

  it("names an unknown run id, and does not create that run", async () => {
    const { workflow } = await firstRun(createWorld("typo"));
    const error = await rejection(
      rerunFrom(workflow, "frist", "write-captions"),
      'rerunFrom("frist")',
    );
    expect(error.message, "the error's message").toContain("frist");
    expect(
      await workflow.getWorkflowRunById("frist"),
      'the stored run "frist"',
    ).toBeNull();
  });
});
