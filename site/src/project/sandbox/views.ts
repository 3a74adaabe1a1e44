// Runs in the sandbox. Gives a view to each thing that the project's Mastra instance registers.
import type { Agent, MastraDBMessage } from "@mastra/core/agent";
import type { MastraScorer } from "@mastra/core/evals";
import type { Mastra } from "@mastra/core/mastra";
import type { AnyWorkflow } from "@mastra/core/workflows";
import type { View } from "#engine/playground";
import { exampleFor } from "./examples.ts";

/** For the agent that the lesson is about. */
const samples: Record<string, string[]> = {
  barista: ["Hello!", "What is on the menu?", "Order 2 mochas"],
};

function agentView([key, agent]: [string, Agent]): View {
  return { kind: "agent", title: `Agent: ${key}`, samples: samples[key], open: () => agent };
}

function parseInput(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`The input is not JSON. ${(cause as Error).message}`, { cause });
  }
}

function workflowView([key, workflow]: [string, AnyWorkflow]): View {
  const value = exampleFor(workflow.inputSchema);
  const lines = Math.min(value.split("\n").length, 10);
  return {
    kind: "workflow",
    title: `Workflow: ${key}`,
    form: {
      fields: [{ name: "input", label: "Input, as JSON", value, lines, code: true }],
      submit: "Run",
    },
    open: () => ({ workflow }),
    input: ({ input = "" }) => parseInput(input),
  };
}

const messageOf = (role: "user" | "assistant", text: string): MastraDBMessage => ({
  id: role,
  role,
  createdAt: new Date(),
  content: { format: 2, content: text, parts: [{ type: "text", text }] },
});

/** An exchange, in the shape in which this kind of scorer gets it. */
function runFor(
  { type }: MastraScorer,
  input: string,
  output: string,
): Parameters<MastraScorer["run"]>[0] {
  if (type !== "agent") return { input, output };
  const others = { rememberedMessages: [], systemMessages: [], taggedSystemMessages: {} };
  return {
    input: { ...others, inputMessages: [messageOf("user", input)] },
    output: [messageOf("assistant", output)],
  };
}

function scorerView([key, scorer]: [string, MastraScorer]): View {
  return {
    kind: "form",
    title: `Scorer: ${key}`,
    intro: scorer.description,
    form: {
      fields: [
        { name: "question", label: "Question", value: "How is the coffee?" },
        { name: "reply", label: "Reply", value: "Hot, strong and ready." },
      ],
      submit: "Score it",
    },
    async *run({ question = "", reply = "" }) {
      const { score, reason } = await scorer.run(runFor(scorer, question, reply));
      yield {
        title: "Score",
        facts: { Score: score, ...(reason ? { Reason: String(reason) } : {}) },
      };
    },
  };
}

const nothingRegistered: View = {
  kind: "form",
  title: "Nothing yet",
  intro: "Register an agent, a workflow or a scorer in src/mastra/index.ts.",
  form: { fields: [], submit: "Look again" },
  run: () => [],
};

export function viewsOf(mastra: Mastra): View[] {
  const views = [
    ...Object.entries(mastra.listAgents()).map(agentView),
    ...Object.entries(mastra.listWorkflows()).map(workflowView),
    ...Object.entries(mastra.listScorers() ?? {}).map(scorerView),
  ];
  return views[0] ? views : [nothingRegistered];
}
