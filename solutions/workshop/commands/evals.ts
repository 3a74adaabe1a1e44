// Stage 10: asks the sample questions, prints each trace, and compares the backends.
import "../environment.ts";
import { LibSQLStore } from "@mastra/libsql";
import { openRecords } from "../../src/owners/records.ts";
import { createApp } from "../../src/quality/app.ts";
import { saveToDataset } from "../../src/quality/evals.ts";
import { compareWithReasons } from "../../src/quality/comparison.ts";
import { PRICES } from "../../src/quality/prices.ts";
import { SAMPLE_QUESTIONS } from "../../src/quality/questions.ts";
import { ask, loadSpans } from "../../src/quality/recorded.ts";
import { readSettings } from "../../src/quality/settings.ts";
import { summariseTrace } from "../../src/quality/traces.ts";
import { isOn } from "../../src/settings.ts";
import { runCommand } from "./command.ts";

await runCommand(async () => {
  const settings = readSettings(process.env);
  const app = createApp({
    ...settings,
    storage: new LibSQLStore({ id: "quality", url: ":memory:" }),
    records: await openRecords(":memory:"),
  });
  if (!isOn(process.env, "LIVE_MODEL")) {
    console.log(
      "Offline: rules stand in for the models, and the cheap one is wordy on purpose.",
    );
  }

  const dataset = await app.datasets.create({ name: "sample questions" });
  for (const { ownerId, question } of SAMPLE_QUESTIONS) {
    const { text, traceId } = await ask(app, ownerId, question);
    const { calls, durationMs, costUsd } = summariseTrace(
      await loadSpans(app, traceId),
      PRICES,
    );
    const cost = costUsd === null ? "cost unknown" : `$${costUsd.toFixed(5)}`;
    console.log(
      `\n${ownerId}: ${question}\n${text}\n${durationMs} ms, ${cost}`,
    );
    console.table(calls, [
      "name",
      "startMs",
      "durationMs",
      "inputTokens",
      "outputTokens",
    ]);
    await saveToDataset(app, dataset, traceId);
  }

  console.log("\nMean scores on those questions:");
  const results = await compareWithReasons(dataset, settings.backends);
  for (const { backend, items, failed, means, reasons } of results) {
    const scores = Object.entries(means).map(
      ([id, mean]) => `${id} ${mean?.toFixed(2) ?? "none"}`,
    );
    console.log(
      `${backend}: ${scores.join(", ")} (${failed} of ${items} failed)`,
    );
    for (const reason of reasons) console.error(`  ${reason}`);
    if (failed > 0) process.exitCode = 1;
  }
  await app.observability.shutdown();
});
