import { describe, expect, it } from "vitest";
import { trackerTools } from "../../../src/mastra/tools/tracker.ts";
import { giveWay } from "#workshop/testing/interleave.ts";
import {
  ALLOWED,
  call,
  namesOf,
  openTracker,
  plainAgent,
  promptly,
  scripted,
} from "./desk.ts";
import { AMPLE_MS } from "./patience.ts";

describe("Task 2: Have an answer when it is down", () => {
  it("offers one tool, which tells the model that the tracker is down", async () => {
    const { tracker, client } = openTracker();
    tracker.outage = "unreachable";
    const tools = await trackerTools(client, AMPLE_MS);
    expect(namesOf(tools), "the tools' keys").toEqual(["trackerDown"]);
    expect(tools.trackerDown, "the tool").toMatchObject({
      id: expect.stringMatching(/\S/),
      description: expect.stringMatching(/\S/),
    });

    const { model, requests } = scripted(call("trackerDown"));
    await plainAgent({ model: model(), tools }).generate("What is open?");
    expect(
      requests[0]!.tools[0]!.parameters.properties ?? {},
      "trackerDown's arguments",
    ).toEqual({});
    const result = requests[1]?.messages.at(-1)?.text;
    expect(result, "what trackerDown gave the model").toMatch(/\bdown\b/i);
  });

  it("follows the tracker as it fails and recovers", async () => {
    const { tracker, client } = openTracker();
    const states = [
      ...Array<"503">(5).fill("503"),
      undefined,
      "unreachable",
      undefined,
      "503",
    ] as const;
    for (const [index, outage] of states.entries()) {
      tracker.outage = outage;
      const given = `call ${index + 1}, with the tracker ${outage ?? "up"}`;
      expect(namesOf(await trackerTools(client, AMPLE_MS)), given).toEqual(
        outage ? ["trackerDown"] : ALLOWED,
      );
    }
  });

  it("answers for each tracker, when two are asked at once", async () => {
    const [broken, working] = [openTracker(), openTracker()];
    broken.tracker.outage = "503";
    // A client that shares its id with a newer one is still being closed.
    await giveWay();
    const tools = await Promise.all(
      [broken, working].map(({ client }) => trackerTools(client, AMPLE_MS)),
    );
    expect(tools.map(namesOf), "one tracker down, and one up").toEqual([
      ["trackerDown"],
      ALLOWED,
    ]);
  });

  it("gives up on a silent tracker after timeoutMs", async () => {
    const { tracker, client } = openTracker();
    await trackerTools(client, AMPLE_MS);
    tracker.outage = "silent";
    const given = "trackerTools(client, 1), on a tracker that never answers,";
    const tools = await promptly(trackerTools(client, 1), given);
    expect(namesOf(tools), given).toEqual(["trackerDown"]);

    tracker.outage = undefined;
    const later = "trackerTools, once the silent tracker answers again,";
    const recovered = await promptly(trackerTools(client, AMPLE_MS), later);
    expect(namesOf(recovered), later).toEqual(ALLOWED);
  });

  it("gives each call its own timeoutMs, when two wait for a slow tracker", async () => {
    const { tracker, client } = openTracker();
    const { fetch } = tracker;
    let answer = () => {};
    const delay = new Promise<void>((resolve) => (answer = resolve));
    tracker.fetch = (input, init) => delay.then(() => fetch(input, init));

    const patient = trackerTools(client, AMPLE_MS);
    const given = "trackerTools(client, 1), beside a call with time to spare,";
    const hasty = promptly(trackerTools(client, 1), given).finally(answer);
    const tools = await Promise.all([hasty, patient]);
    expect(tools.map(namesOf), "the hasty call, and the patient one").toEqual([
      ["trackerDown"],
      ALLOWED,
    ]);
  });
});
