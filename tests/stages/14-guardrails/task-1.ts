import { describe, expect, it } from "vitest";
import { trackerTools } from "../../../src/mastra/tools/tracker.ts";
import { random } from "#workshop/testing/random.ts";
import {
  ALLOWED,
  call,
  namesOf,
  openTracker,
  plainAgent,
  scripted,
} from "./desk.ts";
import { AMPLE_MS } from "./patience.ts";

describe("Task 1: Borrow two tools, and no more", () => {
  it("lets an agent list and read the tracker's issues", async () => {
    const { word } = random("issue");
    const issue = { id: "OPS-7", title: word(), comments: [word()] };
    const { tracker, client } = openTracker([issue]);
    const tools = await trackerTools(client, AMPLE_MS);
    expect(namesOf(tools), "the tools' keys").toEqual(ALLOWED);
    expect(tracker.calls, "tools run before any question").toEqual([]);

    const { model, requests } = scripted(
      call("tracker_listIssues"),
      call("tracker_getIssue", { id: issue.id }),
    );
    await plainAgent({ model: model(), tools }).generate("What is open?");
    expect(requests[1]?.text, "after listIssues").toContain(issue.title);
    expect(requests[2]?.text, "after getIssue").toContain(issue.comments[0]);
  });

  it("leaves out tools that the tracker adds, however harmless they sound", async () => {
    const { tracker, client } = openTracker();
    const { extraTools } = tracker;
    extraTools.push(
      "getIssueAndClose",
      "listIssues2",
      "getIssues",
      "listIssue",
      "getIssue_all",
      "GETISSUE",
      "get",
      "Issue",
    );
    extraTools.push("old_getIssue", "tracker_getIssue", random("tool").word());
    const given = `the tools' keys, when the tracker also offers ${extraTools.join(", ")}`;
    expect(namesOf(await trackerTools(client, AMPLE_MS)), given).toEqual(
      ALLOWED,
    );
  });
});
