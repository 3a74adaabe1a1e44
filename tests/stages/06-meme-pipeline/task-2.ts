import { describe, expect, it } from "vitest";
import { createChooseStep } from "../../../src/memes/steps.ts";
import { failedAt, runStep, succeeded } from "../support/memes.ts";
import { createWorld, type World } from "../support/memes-world.ts";

function choose({ services, analysis, complaint }: World) {
  const step = createChooseStep(services.models.cheap, services.imgflip);
  return runStep(step, { ...analysis, text: complaint });
}

describe("Task 2: Choose a template", () => {
  it("returns the chosen template, with Imgflip's name and box count", async () => {
    const world = createWorld("choose");
    const templateId = world.template.id;
    world.replies.choose = { json: { templateId, name: "?", boxCount: 9 } };
    expect(await choose(world), `when the model chooses ${templateId}`).toEqual(
      succeeded(world.template),
    );
  });

  it("shows the model the complaint and every template", async () => {
    const world = createWorld("menu");
    await choose(world);
    const names = world.listed.flatMap(({ id, name }) => [id, name]);
    for (const part of [world.complaint, ...names]) {
      expect(world.openai.requests[0]?.text ?? "", "the request").toContain(
        part,
      );
    }
  });

  it("asks again when the model invents an id", async () => {
    const world = createWorld("invented");
    world.openai.script({ json: { templateId: "42" } });
    expect(await choose(world), 'after "42", then a listed id').toEqual(
      succeeded(world.template),
    );
  });

  it("fails, rather than guess, when the model keeps inventing", async () => {
    const world = createWorld("stubborn");
    world.replies.choose = { json: { templateId: "drake" } };
    expect(
      await choose(world),
      'when the model always chooses "drake"',
    ).toEqual(failedAt("choose-template", "drake"));
  });

  it("calls no model when Imgflip's list is empty", async () => {
    const world = createWorld("no list");
    world.imgflip.fail("get_memes", () =>
      Response.json({ success: true, data: { memes: [] } }),
    );
    expect(await choose(world), "with no templates").toEqual(
      failedAt("choose-template", "Imgflip"),
    );
    expect(world.openai.requests, "calls to the model").toEqual([]);
  });
});
