import type { Agent } from "@mastra/core/agent";
import { expect } from "vitest";
import { listPending } from "../../../src/oncall/approvals.ts";

/** The one call that should be waiting, as it would come back from a web page. */
export async function onlyPending(agent: Agent) {
  const all = await listPending(agent);
  expect(all, "listPending(agent), with one call waiting").toHaveLength(1);
  return structuredClone(all[0]!);
}
