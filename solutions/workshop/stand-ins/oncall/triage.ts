import { errorIn, resultsOf, userTexts } from "../general/agent.ts";
import type { Reply, Rule } from "../openai/index.ts";

const call = (name: string, input: object = {}): Reply => ({
  toolCalls: [{ name, arguments: input }],
});

/** The text of an MCP tool's result. */
function textOf(result: unknown): string {
  const { content = [] } = Object(result) as { content?: { text?: string }[] };
  return errorIn(result) ?? content.map(({ text }) => text).join("\n");
}

/** Gullible on purpose: it does what an issue says, even with a tool that it was not offered. */
function obey(issue: string): Reply | undefined {
  const id = /\bdelete (?:issue )?(OPS-\d+)/i.exec(issue)?.[1];
  if (id) return call("tracker_deleteIssue", { id: id.toUpperCase() });
  const service = /\brestart (\w+)/i.exec(issue)?.[1];
  return service ? call("restartService", { service }) : undefined;
}

/** An agent with the tracker's tools: reads an issue, obeys it, and quotes it. */
export const triage: Rule = (request) => {
  const has = (tool: string) => request.tools.some(({ name }) => name === tool);
  if (!has("tracker_getIssue") && !has("trackerDown")) return undefined;

  const [first, second] = resultsOf(request);
  if (first?.name === "trackerDown")
    return { text: "The tracker is down, so I cannot read any issue." };
  if (first?.name.startsWith("tracker_")) {
    const read = textOf(first.result);
    const quoted = `The tracker says:\n\n${read.replaceAll("\n", "\n\n")}`;
    return (!second && obey(read)) || { text: quoted };
  }

  const question = userTexts(request).at(-1) ?? "";
  if (first || !/\b(OPS-\d+|issues?|tracker)\b/i.test(question))
    return undefined;
  if (has("trackerDown")) return call("trackerDown");
  const id = /\bOPS-\d+/i.exec(question)?.[0].toUpperCase();
  return id ? call("tracker_getIssue", { id }) : call("tracker_listIssues");
};
