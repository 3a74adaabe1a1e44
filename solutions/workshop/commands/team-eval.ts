// Stage 15: scores the investigator on each engine. Exit code 1 fails a CI job.
import "../environment.ts";
import { createInvestigator } from "../../src/mastra/agents/specialists.ts";
import { findingScorers } from "../../src/mastra/scorers/findings.ts";
import { BASELINE, CASES, TOLERANCE } from "../../src/oncall/cases.ts";
import { createEngineModels, ENGINES } from "../../src/oncall/engines.ts";
import { evaluate, findRegressions } from "../../src/oncall/evaluate.ts";
import { createFleet } from "../../src/oncall/fleet.ts";
import { runCommand } from "./command.ts";

await runCommand(async () => {
  const models = createEngineModels(process.env);
  for (const engine of ENGINES) {
    const agent = createInvestigator(engine, createFleet(), models);
    const { scores, errors } = await evaluate(agent, CASES, findingScorers);
    const worse = findRegressions(BASELINE, scores, TOLERANCE);

    const means = Object.entries(scores).map(
      ([id, mean]) => `${id} ${mean.toFixed(2)}`,
    );
    console.log(`${engine}: ${means.join(", ")}`);
    for (const error of errors) console.error(`  No answer. ${error}`);
    for (const id of worse) {
      console.error(`  Worse: ${id}, whose baseline is ${BASELINE[id]}.`);
    }
    if (worse.length > 0 || errors.length > 0) process.exitCode = 1;
  }
});
