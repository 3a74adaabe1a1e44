import type {
  Playground,
  PlaygroundContext,
  Section,
} from "workshop/playground";
import { menu, samplesOf } from "./playground/form.ts";
import { liveModel, servicesFor } from "./playground/live.ts";
import { openSampleRecords, owners } from "./playground/owners.ts";
import { once, openStore } from "./playground/storage.ts";
import { createApp } from "./src/quality/app.ts";
import { compareWithReasons } from "./src/quality/comparison.ts";
import { saveToDataset, scoreStoredTrace } from "./src/quality/evals.ts";
import { PRICES } from "./src/quality/prices.ts";
import { ask, loadSpans } from "./src/quality/recorded.ts";
import type { TraceSummary } from "./src/quality/spans.ts";
import { summariseTrace } from "./src/quality/traces.ts";

const QUESTION = "What did lantern-1 earn?";

function showTrace(summary: TraceSummary): Section {
  const { calls, durationMs, inputTokens, outputTokens, costUsd } = summary;
  const totals = { durationMs, inputTokens, outputTokens, costUsd };
  return {
    title: "Timeline",
    text: "Costs use the example prices in prices.ts.",
    spans: [
      { kind: "run", name: "Whole run", startMs: 0, ...totals },
      ...calls,
    ],
  };
}

export default (context: PlaygroundContext): Playground => {
  const open = once(async () => {
    const { strong, cheap } = servicesFor(context).models;
    const backends = { strong, cheap };
    const records = await openSampleRecords();
    const shared = { storage: openStore(), records, backends, judge: strong };
    // Each trace is scored below, so the judge need not sample live replies.
    const appOn = (backend: string) =>
      createApp({ ...shared, backend, sampleRate: 0 });
    const apps = { strong: appOn("strong"), cheap: appOn("cheap") };
    const { datasets } = apps.strong;
    const [existing] = (await datasets.list()).datasets;
    const dataset = existing
      ? await datasets.get({ id: existing.id })
      : await datasets.create({ name: "Owners' questions" });
    return { apps, backends, dataset };
  });

  async function showDataset(): Promise<Section> {
    const { dataset } = await open();
    const listed = await dataset.listItems({ perPage: 100 });
    const items = Array.isArray(listed) ? listed : listed.items;
    const forOperators =
      "The operator's view: it holds every owner's saved questions, and no owner sees it.";
    const empty =
      "Empty. Save each question that you want to compare backends on.";
    return {
      title: "Dataset",
      badge: { text: String(items.length) },
      text: items.length ? forOperators : empty,
      table: items.map(({ input, requestContext }) => ({
        Question: typeof input === "string" ? input : JSON.stringify(input),
        Owner: String(requestContext?.ownerId),
      })),
    };
  }

  return {
    live: liveModel,
    identities: owners,
    views: [
      {
        kind: "form",
        title: "Trace",
        intro: "Ask the assistant, and see where the time and money went.",
        form: {
          fields: [
            { name: "question", label: "Question", value: QUESTION },
            menu("backend", "Backend", { strong: "strong", cheap: "cheap" }),
          ],
          samples: samplesOf("question", {
            "One unit": QUESTION,
            "Every unit": "How much rent do I get?",
            German: "Wie ist die Abrechnung für meine Wohnung?",
            Spanish: "¿Cuál es el total de mi extracto?",
          }),
          submit: "Ask",
        },
        async *run({ question = "", backend }) {
          if (!question.trim()) throw new Error("Type a question first.");
          const { apps } = await open();
          const app = backend === "cheap" ? apps.cheap : apps.strong;
          const { text, traceId } = await ask(app, context.identity, question);
          const save = { label: "Save to dataset", action: "save" };
          yield { title: "Answer", text };
          yield {
            ...(await showDataset()),
            buttons: [{ ...save, data: traceId }],
          };
          yield showTrace(
            summariseTrace(await loadSpans(app, traceId), PRICES),
          );

          const scores = Object.entries(await scoreStoredTrace(app, traceId));
          const rows = scores.map(([label, one]) => ({ label, values: [one] }));
          yield { title: "Scores", chart: { series: [String(backend)], rows } };
        },
        actions: {
          async *save(traceId) {
            const { apps, dataset } = await open();
            await saveToDataset(apps.strong, dataset, String(traceId));
            yield await showDataset();
          },
        },
      },
      {
        kind: "form",
        title: "Compare",
        intro: "Both backends answer every saved question, and are scored.",
        form: { fields: [], submit: "Compare backends" },
        async *load() {
          yield await showDataset();
        },
        async *run() {
          const saved = await showDataset();
          yield saved;
          if (!saved.table?.length) return;
          const { dataset, backends } = await open();
          const results = await compareWithReasons(dataset, backends);
          const failures = results.flatMap(({ backend, reasons }) =>
            reasons.map((reason) => ({ Backend: backend, Reason: reason })),
          );
          if (failures.length) yield { title: "What failed", table: failures };
          const rows = Object.keys(results[0]?.means ?? {}).map((label) => ({
            label,
            values: results.map(({ means }) => means[label] ?? null),
          }));
          yield {
            title: "Mean scores",
            chart: { series: results.map(({ backend }) => backend), rows },
            table: results.map(({ backend, items, failed }) => ({
              Backend: backend,
              Questions: items,
              Failed: failed,
            })),
          };
        },
      },
    ],
  };
};
