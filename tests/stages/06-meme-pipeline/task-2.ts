import { describe, expect, it } from "vitest";
import { createChooseStep } from "../../../src/memes/steps.ts";
import {
  expectFailure,
  expectResult,
  expectTold,
  runnerOf,
} from "#workshop/testing/memes.ts";
import { createWorld, type World } from "#workshop/testing/memes-world.ts";
import { show } from "#workshop/testing/tickets.ts";

const STEP = "choose-template";

/** Makes the step once. Each call of the result runs it. */
function chooserIn({ services, analysis, complaint }: World) {
  const run = runnerOf(
    createChooseStep(services.models.cheap, services.imgflip),
  );
  return () => run({ ...analysis, text: complaint });
}

/** Makes this the next list that Imgflip sends. */
function listNext({ imgflip }: World, memes: World["listed"]) {
  imgflip.fail("get_memes", () =>
    Response.json({ success: true, data: { memes } }),
  );
}

describe("Task 2: Choose a template", () => {
  it("returns the chosen template, with Imgflip's name and box count", async () => {
    const world = createWorld("choose");
    const templateId = world.template.id;
    world.replies.choose = { json: { templateId, name: "?", boxCount: 9 } };
    expectResult(
      await chooserIn(world)(),
      world.template,
      `the model chooses ${templateId}`,
    );
  });

  it("shows the model the complaint and every template of a long list", async () => {
    const world = createWorld("menu");
    const memes = Array.from({ length: 120 }, (_, index) => ({
      id: String(70_000 - index),
      name: `Picture ${index % 100}, with a Name that Goes On and On to its End`,
      box_count: 1 + (index % 20),
    }));
    listNext(world, memes);
    const { id, name, box_count: boxCount } = memes.at(-1)!;
    world.replies.choose = { json: { templateId: id } };
    const run = await chooserIn(world)();
    const [request] = world.openai.requests;
    const parts = memes.flatMap(({ id, name }) => [id, name]);
    if (request)
      expectTold(request.text, [world.complaint, ...parts], "The request");
    expectResult(
      run,
      { id, name, boxCount },
      "the model chooses the last of 120",
    );
    expect(request, "the request to the model").toBeDefined();
  });

  it("goes by each run's own list, and by the exact id", async () => {
    const world = createWorld("alike");
    const choose = chooserIn(world);
    for (const [templateId, ids] of [
      ["12b", ["12B", "12", "12b3", "012b", "12b"]],
      ["12", ["012", "12.0", "12"]],
    ] as const) {
      listNext(
        world,
        ids.map((id, at) => ({ id, name: "Twin", box_count: at + 1 })),
      );
      world.replies.choose = { json: { templateId } };
      const chosen = { id: templateId, name: "Twin", boxCount: ids.length };
      expectResult(
        await choose(),
        chosen,
        `the model chooses ${templateId} from ${ids.join(", ")}`,
      );
    }
  });

  it("asks again when the model invents an id", async () => {
    const world = createWorld("invented");
    const other = world.listed[0]!;
    const invented = [other.name, other.id.slice(0, -1)];
    world.openai.script(
      ...invented.map((templateId) => ({ json: { templateId } })),
    );
    expectResult(
      await chooserIn(world)(),
      world.template,
      `the model sends ${show(invented)}, then a listed id`,
    );
  });

  it("fails, rather than guess, when the model keeps inventing", async () => {
    const world = createWorld("stubborn");
    const templateId = `${world.template.id}0`;
    world.replies.choose = { json: { templateId } };
    expectFailure(
      await chooserIn(world)(),
      STEP,
      templateId,
      `the model always chooses ${templateId}`,
    );
    expect(world.openai.requests.length, "calls to the model").toBe(3);
  });

  it("fails, rather than guess, when the model refuses", async () => {
    const world = createWorld("refusal");
    world.openai.script({ refusal: "No comment." });
    expectFailure(
      await chooserIn(world)(),
      STEP,
      "No comment.",
      "the model refuses once",
    );
  });

  it("calls no model when Imgflip's list is empty, even after a good list", async () => {
    const world = createWorld("no list");
    const choose = chooserIn(world);
    expectResult(await choose(), world.template, "a good list");
    listNext(world, []);
    expectFailure(await choose(), STEP, "Imgflip", "no templates");
    expect(
      world.openai.requests.length,
      "calls to the model in both runs",
    ).toBe(1);
  });
});
