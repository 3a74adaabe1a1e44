import type { Playground, PlaygroundContext } from "workshop/playground";
import { menu, samplesOf } from "./playground/form.ts";
import { answererFor, liveModel, patient } from "./playground/live.ts";
import {
  createInvestigator,
  createWriter,
} from "./src/mastra/agents/specialists.ts";
import { createLead } from "./src/mastra/agents/team.ts";
import { findingScorers } from "./src/mastra/scorers/findings.ts";
import { TEAM_BUDGET } from "./src/oncall/budget.ts";
import { BASELINE, CASES, TOLERANCE } from "./src/oncall/cases.ts";
import {
  createEngineModels,
  type Engine,
  ENGINES,
} from "./src/oncall/engines.ts";
import { evaluate, findRegressions } from "./src/oncall/evaluate.ts";
import { createFleet, type Fleet } from "./src/oncall/fleet.ts";
import { createOpenAIStandIn } from "#workshop/stand-ins/openai/index.ts";

const NAMES = { mastra: "Mastra", openai: "OpenAI Agents SDK" };

/** The picker's model, and the body of each request that is sent to it. */
function watchedModels(context: PlaygroundContext) {
  const sent: string[] = [];
  const answer = answererFor(context);
  const openai = createOpenAIStandIn({
    respond(request) {
      sent.push(request.text);
      return answer(request);
    },
  });
  const models = createEngineModels(patient(context.settings), {
    standIns: { openai },
    fetch(url, init) {
      sent.push(String(init?.body));
      return context.fetch(url, init);
    },
  });
  return { models, sent };
}

function fleetAfter(change: string | undefined): Fleet {
  const fleet = createFleet();
  if (change !== "cut") return fleet;
  const readLogs = async (service: string) =>
    (await fleet.readLogs(service)).slice(0, 2);
  return { ...fleet, readLogs };
}

export default (context: PlaygroundContext): Playground => ({
  live: liveModel,
  views: [
    {
      kind: "form",
      title: "Team",
      intro:
        "Ask about checkout, payments or search, and see who was told what.",
      form: {
        fields: [
          {
            name: "question",
            label: "Question",
            value:
              "Why is checkout failing? Ines Okoro rang. Write a status note.",
          },
          menu("engine", "The investigator's engine", NAMES),
          { name: "budget", label: "Budget", value: String(TEAM_BUDGET) },
        ],
        samples: samplesOf("question", {
          "One delegation": "Why is search slow?",
          "Two delegations": "Why is checkout failing? Write a status note.",
        }),
        submit: "Ask the lead",
      },
      async *run({ question = "", engine, budget }) {
        if (!question.trim()) throw new Error("Type a question first.");
        const parts = {
          Lead: watchedModels(context),
          Investigator: watchedModels(context),
          Writer: watchedModels(context),
        };
        const { text } = await createLead({
          model: parts.Lead.models.mastra(),
          investigator: createInvestigator(
            engine as Engine,
            createFleet(),
            parts.Investigator.models,
          ),
          writer: createWriter(parts.Writer.models.mastra()),
          budget: Number(budget),
        }).generate(question);
        yield { title: "Reply", text: text || "The lead gave no answer." };

        const calls = Object.entries(parts).flatMap(([name, { sent }]) =>
          sent.map((text, at) => ({ label: `${name}, step ${at + 1}`, text })),
        );
        yield {
          title: "What each model call saw",
          badge: {
            text: `${calls.length} of ${budget} calls`,
            tone: calls.length > Number(budget) ? "bad" : "good",
          },
          folded: calls,
        };
      },
    },
    {
      kind: "form",
      title: "Evaluation",
      intro:
        "The same cases and scorers on both engines, as CI would run them.",
      form: {
        fields: [
          menu("change", "A colleague's change", {
            none: "None",
            cut: "Read two log lines, to save tokens",
          }),
        ],
        submit: "Evaluate",
      },
      async *run({ change }) {
        const { models } = watchedModels(context);
        for (const engine of ENGINES) {
          const agent = createInvestigator(engine, fleetAfter(change), models);
          const { scores, errors } = await evaluate(
            agent,
            CASES,
            findingScorers,
          );
          const worse = findRegressions(BASELINE, scores, TOLERANCE);
          yield {
            title: NAMES[engine],
            badge:
              worse.length + errors.length > 0
                ? { text: "fails CI", tone: "bad" }
                : { text: "passes", tone: "good" },
            text: errors.join("\n"),
            table: Object.entries(scores).map(([id, mean]) => ({
              Scorer: id,
              Baseline: BASELINE[id]?.toFixed(2),
              Now: mean.toFixed(2),
              Worse: worse.includes(id) ? "yes" : "no",
            })),
          };
        }
      },
    },
  ],
});
