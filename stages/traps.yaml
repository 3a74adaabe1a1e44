# Known traps. They feed the page of old names, the editor's underlines and the advice after a
# failed run. docs/writing-a-stage.md explains the patterns.
formatVersion: 1
words: ["@mastra/"]

shapes:
  $ASK:
    [generate, stream, generateVNext, streamVNext, resumeGenerate, resumeStream]
  $BEGIN: [start, startAsync, resume, restart, timeTravel, stream]
  $RESULT: [await $.$BEGIN()]
  $CHAIN: [createWorkflow(), $CHAIN.$()]
  $LINK:
    [
      then,
      map,
      branch,
      parallel,
      foreach,
      dountil,
      dowhile,
      sleep,
      sleepUntil,
      commit,
    ]
  $WORKFLOW: [createWorkflow(), $WORKFLOW.$LINK()]
  $MAKE: [createStep, createTool]
  $SUSPEND: [suspend, $.suspend]
  $USAGE: [usage, totalUsage, $.usage, $.totalUsage]
  $OLD_TOKENS: [promptTokens, completionTokens]
  $OLD_MEMORY: [threadId, resourceId]
  $OLD_SETTING: [temperature, maxTokens]
  $MEMORY: [memory, $.memory, new Memory(), await $.getMemory()]
  $STORE: [LibSQLStore, PostgresStore]
  $MOVED:
    - Agent
    - createTool
    - Tool
    - createStep
    - createWorkflow
    - Step
    - Workflow
    - createScorer
    - runEvals
    - RequestContext
    - RuntimeContext
    - MastraError
  $TEXT_METHOD:
    [split, trim, toLowerCase, toUpperCase, match, replace, startsWith, text]
  $LOOSE_FIELD:
    [$.optional(), z.optional(), z.record(), $LOOSE_FIELD.describe()]
  $LOOSE_SCHEMA:
    ["z.object({ $: $LOOSE_FIELD })", "z.strictObject({ $: $LOOSE_FIELD })"]

sections:
  - title: Ignored without an error
    intro: >-
      These are the costly ones: the code runs, and does something else. The compiler catches them,
      but the tests strip types without checking them, so heed the editor's underlines or run
      `npm run typecheck`.
    traps:
      - id: runtime-context
        problem: "`runtimeContext` is an old name. Mastra ignores it, so the context arrives empty and nobody is signed in."
        fix: Write `requestContext`.
        match:
          - $.$ASK($, { runtimeContext })
          - $.$BEGIN({ runtimeContext })
          - $.execute($, { runtimeContext })
          - "$MAKE({ execute: ({ runtimeContext }) => $ })"
          - "$MAKE({ execute: ($, { runtimeContext }) => $ })"
          - "new Agent({ $: ({ runtimeContext }) => $ })"
          - $.$LINK(({ runtimeContext }) => $)
          - $.runtimeContext
          - const { runtimeContext } = $name;
        wrong: agent.generate(prompt, { runtimeContext });
        right: agent.generate(prompt, { requestContext });
      - id: output
        problem: "`output` is an old option. Mastra ignores it, so `.object` is `undefined`."
        fix: "Write `structuredOutput: { schema }`."
        match: ["$.$ASK($, { output })", "$.$ASK($, { experimental_output })"]
        wrong: "agent.generate(prompt, { output: schema });"
        right: "agent.generate(prompt, { structuredOutput: { schema } });"
      - id: thread-id
        problem: "`threadId` and `resourceId` are old options. Mastra ignores them, so nothing is remembered."
        fix: "Write `memory: { thread, resource }`."
        match:
          [
            "$.$ASK($, { $OLD_MEMORY })",
            "$.$ASK($, { memory: { $OLD_MEMORY } })",
          ]
        wrong: agent.generate(text, { threadId, resourceId });
        right: "agent.generate(text, { memory: { thread: threadId, resource: resourceId } });"
      - id: model-settings
        problem: "`temperature` and `maxTokens` are old options. Mastra ignores them, so the model's defaults apply."
        fix: "Write `modelSettings: { temperature, maxOutputTokens }`."
        match:
          - $.$ASK($, { $OLD_SETTING })
          - "$.$ASK($, { modelSettings: { maxTokens } })"
          - "new Agent({ defaultOptions: { $OLD_SETTING } })"
        wrong: "agent.generate(prompt, { temperature: 0 });"
        right: "agent.generate(prompt, { modelSettings: { temperature: 0 } });"
      - id: telemetry
        problem: "`telemetry` is an old setting. Mastra ignores it, so nothing is traced."
        fix: "Write `observability: new Observability({ configs })`."
        match: ["new Mastra({ telemetry })"]
        wrong: "new Mastra({ telemetry: { enabled: true } });"
        right: "new Mastra({ observability: new Observability({ configs }) });"
      - id: token-counts
        problem: "`promptTokens` and `completionTokens` are old names in `usage`. They are `undefined`, so a cost comes out as `NaN`."
        fix: Write `inputTokens` and `outputTokens`.
        match: [$USAGE.$OLD_TOKENS, "const { $OLD_TOKENS } = $USAGE;"]
        wrong: const cost = reply.usage.promptTokens * price;
        right: const cost = reply.usage.inputTokens * price;
      - id: run-count
        problem: A step's `runCount` is an old name, and is `undefined`.
        fix: Write `retryCount`.
        match: ["createStep({ execute: ({ runCount }) => $ })"]
        wrong: "createStep({ execute: async ({ runCount }) => runCount });"
        right: "createStep({ execute: async ({ retryCount }) => retryCount });"
      - id: delete-filter
        problem: "`LibSQLVector` ignores `deleteFilter`, so the old chunks stay."
        fix: "Call `deleteVectors({ indexName, filter })` yourself."
        match: ["$.upsert({ deleteFilter })"]
        wrong: "vector.upsert({ indexName, vectors, deleteFilter: { team } });"
        right: "vector.deleteVectors({ indexName, filter: { team } });"

  - title: Imports
    traps:
      - id: bare-core
        problem: "`@mastra/core` itself exports only `Mastra`, and no longer `Agent`, `createTool` and the rest."
        fix: Import `Agent` from `@mastra/core/agent`, `createTool` from `@mastra/core/tools`, and `createStep` and `createWorkflow` from `@mastra/core/workflows`. There are also `/evals`, `/error` and `/request-context`.
        match: ['import { $MOVED } from "@mastra/core"']
        wrong: import { Agent } from "@mastra/core";
        right: import { Agent } from "@mastra/core/agent";
      - id: runtime-context-import
        problem: "`RuntimeContext` and `@mastra/core/runtime-context` are gone."
        fix: Import `RequestContext` from `@mastra/core/request-context`.
        match:
          - import "@mastra/core/runtime-context"
          - import { RuntimeContext } from "@mastra/core/request-context"
          - import { RuntimeContext } from "@mastra/core/di"
        wrong: import { RuntimeContext } from "@mastra/core/runtime-context";
        right: import { RequestContext } from "@mastra/core/request-context";
      - id: scores-import
        problem: "`@mastra/core/scores` is gone."
        fix: Import from `@mastra/core/evals`.
        match: [import "@mastra/core/scores"]
        wrong: import { createScorer } from "@mastra/core/scores";
        right: import { createScorer } from "@mastra/core/evals";
      - id: ai-tracing-import
        problem: "`@mastra/core/ai-tracing` is gone."
        fix: Import from `@mastra/observability`, and `SpanType` from `@mastra/core/observability`.
        match: [import "@mastra/core/ai-tracing"]
        wrong: import { AISpanType } from "@mastra/core/ai-tracing";
        right: import { SpanType } from "@mastra/core/observability";
      - id: vnext-import
        problem: "`@mastra/core/workflows/vNext` is gone."
        fix: Import from `@mastra/core/workflows`.
        match: [import "@mastra/core/workflows/vNext"]
        wrong: import { createStep } from "@mastra/core/workflows/vNext";
        right: import { createStep } from "@mastra/core/workflows";

  - title: Workflows
    traps:
      - id: new-workflow
        problem: "`new Workflow(…).step(a)` is the old way to build a workflow."
        fix: Write `createWorkflow(…).then(a).then(b).commit()`.
        match:
          [
            new Workflow().step(),
            "new Workflow({ triggerSchema })",
            $WORKFLOW.step(),
          ]
        wrong: new Workflow({ name }).step(a).then(b).commit();
        right: export const flow = createWorkflow({ id }).then(a).then(b).commit();
      - id: create-run-async
        problem: "`createRunAsync()` is gone."
        fix: Write `await workflow.createRun()`.
        match: [$.createRunAsync()]
        wrong: const run = await workflow.createRunAsync();
        right: const run = await workflow.createRun();
      - id: create-run-not-awaited
        problem: "`createRun()` now gives a promise, which has no `start` or `resume`."
        fix: Write `await workflow.createRun()` first.
        match: [$.createRun().$BEGIN()]
        wrong: const run = workflow.createRun(); run.start({ inputData });
        right: const run = await workflow.createRun(); run.start({ inputData });
      - id: trigger-data
        problem: "`triggerData` is an old name, so the run starts with no input."
        fix: Write `run.start({ inputData })`.
        match: ["$.$BEGIN({ triggerData })"]
        wrong: "run.start({ triggerData: ticket });"
        right: "run.start({ inputData: ticket });"
      - id: step-context
        problem: A step's `execute` no longer gets a `context`.
        fix: Write `execute({ inputData })`.
        match: ["createStep({ execute: ({ context }) => $ })"]
        wrong: "createStep({ execute: async ({ context }) => context });"
        right: "createStep({ execute: async ({ inputData }) => inputData });"
      - id: get-step-result
        problem: "`getStepResult(step)` works, but is deprecated."
        fix: Write `await getStepResultAsync(step)`.
        stillWorks: true
        match: [getStepResult()]
        wrong: flow.map(async ({ getStepResult }) => getStepResult(step));
        right: flow.map(async ({ getStepResultAsync }) => await getStepResultAsync(step));
      - id: wait-for-event
        problem: "`waitForEvent(…)` is gone."
        fix: Write `return suspend(…)` in a step, then call `run.resume(…)`.
        match: [$.waitForEvent()]
        wrong: flow.waitForEvent("approved", step);
        right: "createStep({ execute: async ({ resumeData, suspend }) => resumeData ?? suspend({}) });"
      - id: get-workflow-runs
        problem: "`getWorkflowRuns()` is gone."
        fix: Write `listWorkflowRuns()`.
        match: [$.getWorkflowRuns()]
        wrong: await workflow.getWorkflowRuns();
        right: await workflow.listWorkflowRuns();

  - title: Agents, tools and memory
    traps:
      - id: tool-context
        problem: A tool's `execute({ context, runtimeContext })` is the old form. Its first parameter is now the input itself.
        fix: Write `execute(input, { requestContext })`, with two parameters.
        match:
          - "createTool({ execute: ({ context }) => $ })"
          - "createTool({ execute: ({ requestContext }) => $ })"
        unlessFileHas: ["createTool({ inputSchema: $.$({ context }) })"]
        wrong: "createTool({ execute: async ({ context }) => find(context.unitId) });"
        right: "createTool({ execute: async ({ unitId }, { requestContext }) => find(unitId) });"
      - id: vnext-methods
        problem: "`generateVNext()` and `streamVNext()` are gone, from agents and from runs."
        fix: Write `generate()` or `stream()`.
        match: [$.generateVNext(), $.streamVNext()]
        wrong: await agent.generateVNext(prompt);
        right: await agent.generate(prompt);
      - id: get-tools
        problem: "`getTools()` and `getToolsets()` are gone, from agents and from MCP clients."
        fix: Write `listTools()` or `listToolsets()`.
        match: [$.getTools(), $.getToolsets()]
        wrong: await agent.getTools();
        right: await agent.listTools();
      - id: get-agents
        problem: "`getAgents()`, `getWorkflows()` and `getScorers()` are gone."
        fix: Write `listAgents()`, `listWorkflows()` or `listScorers()`.
        match: [$.getAgents(), $.getWorkflows(), $.getScorers()]
        wrong: mastra.getAgents();
        right: mastra.listAgents();
      - id: memory-query
        problem: "`memory.query()` and `memory.rememberMessages()` are gone."
        fix: Write `memory.recall()`.
        match: [$MEMORY.query(), $.rememberMessages()]
        wrong: await memory.query({ threadId });
        right: await memory.recall({ threadId });
      - id: get-threads
        problem: "`memory.getThreadsByResourceId()` is gone."
        fix: "Write `memory.listThreads({ filter: { resourceId } })`."
        match: [$.getThreadsByResourceId()]
        wrong: await memory.getThreadsByResourceId({ resourceId });
        right: "await memory.listThreads({ filter: { resourceId } });"
      - id: store-id
        problem: A store with no `id` throws as it is made.
        fix: Write `new LibSQLStore({ id, url })`. `PostgresStore` needs an `id` too.
        match: ["new $STORE({ id: undefined })"]
        wrong: new LibSQLStore({ url });
        right: 'new LibSQLStore({ id: "orders", url });'

  - title: Traces and scorers
    traps:
      - id: plain-observability
        problem: A plain object as `observability` logs a warning, and traces nothing.
        fix: "Write `observability: new Observability({ configs })`."
        match:
          - "new Mastra({ observability: { default: $ } })"
          - "new Mastra({ observability: { configs } })"
        wrong: "new Mastra({ observability: { default: { enabled: true } } });"
        right: "new Mastra({ observability: new Observability({ configs }) });"
      - id: default-exporter
        problem: "`DefaultExporter` works, but is deprecated."
        fix: Write `MastraStorageExporter`.
        stillWorks: true
        match: [new DefaultExporter()]
        wrong: new DefaultExporter();
        right: new MastraStorageExporter();
      - id: scorer-name
        problem: A scorer is no longer known by its `name`. It needs an `id`.
        fix: Write `createScorer({ id })`.
        match: ["createScorer({ name, id: undefined })"]
        wrong: 'createScorer({ name: "language" });'
        right: 'createScorer({ id: "language", name: "Language" });'
      - id: get-scorer-by-name
        problem: "`getScorerByName()` is gone."
        fix: Write `mastra.getScorerById()`.
        match: [$.getScorerByName()]
        wrong: mastra.getScorerByName("language");
        right: mastra.getScorerById("language");
      - id: run-experiment
        problem: "`runExperiment()` is gone from `@mastra/core/evals`."
        fix: Write `runEvals()`, or `dataset.startExperiment()` to keep the results.
        match:
          - import { runExperiment } from "@mastra/core/evals"
          - import { runExperiment } from "@mastra/core/scores"
        wrong: import { runExperiment } from "@mastra/core/evals";
        right: import { runEvals } from "@mastra/core/evals";

  - title: MCP
    intro: These are for `@mastra/mcp` 2.
    traps:
      - id: elicitation
        problem: "`context.mcp.elicitation.sendRequest(…)` is gone."
        fix: Write `return suspend(…)`, then read `resumeData`.
        match: [$.elicitation.sendRequest(), elicitation.sendRequest()]
        wrong: await context.mcp.elicitation.sendRequest({ message });
        right: const ask = ({ suspend }) => suspend({ message });
      - id: start-sse
        problem: "`server.startSSE(…)` is gone."
        fix: Write `server.startHTTP(…)`.
        match: [$.startSSE()]
        wrong: await server.startSSE(options);
        right: await server.startHTTP(options);

  - title: Today's names, used wrongly
    intro: Nothing here is old, but each looks right and is not.
    traps:
      - id: suspend-without-return
        problem: "`suspend` does not stop your function. Without `return`, the lines below it run at once."
        fix: Write `return suspend(…)`.
        match: ["await $SUSPEND();", "$SUSPEND();"]
        where: code-follows
        wrong: async function pay({ suspend }) { if (!approved) await suspend({}); refund(); }
        right: async function pay({ suspend }) { if (!approved) return suspend({}); refund(); }
      - id: missing-commit
        problem: This workflow is never committed, so it cannot run on its own.
        fix: End its chain with `.commit()`.
        match: [createWorkflow()]
        unless: [$CHAIN.commit(), $name($CHAIN), "$.reduce($, $CHAIN)"]
        wrong: export const flow = createWorkflow({ id }).then(step);
        right: export const flow = createWorkflow({ id }).then(step).commit();
      - id: async-workflow
        problem: A workflow has a `.then` method, so JavaScript takes it for a promise. Returning it from an `async` function, or awaiting it, waits for ever.
        fix: Remove the `async` or the `await`, or return `{ workflow }`.
        match: [async () => $WORKFLOW, await $WORKFLOW]
        wrong: async function build() { return createWorkflow({ id }).then(step).commit(); }
        right: function build() { return createWorkflow({ id }).then(step).commit(); }
      - id: workflow-not-returned
        problem: This workflow is built and then dropped, so whoever asked for it gets `undefined`.
        fix: Write `return createWorkflow(…)`.
        match: [createWorkflow()]
        where: value-is-dropped
        wrong: function build() { createWorkflow({ id }).then(step).commit(); }
        right: function build() { return createWorkflow({ id }).then(step).commit(); }
      - id: run-error
        problem: A failed run's `error` is a plain object, so `instanceof Error` is false.
        fix: Check `result.status === "failed"`, then read `result.error.message`.
        match: [$RESULT.error instanceof Error]
        # Where both cases are handled, the test does no harm.
        unlessFileHas:
          ['$RESULT.status === "failed"', '$RESULT.status !== "success"']
        wrong: const result = await run.start({}); if (result.error instanceof Error) report();
        right: const result = await run.start({}); if (result.status === "failed") report();
      - id: bare-schema
        problem: "`structuredOutput` takes an object that holds the schema, and not the schema itself."
        fix: "Write `structuredOutput: { schema }`."
        match:
          - "$.$ASK($, { structuredOutput: schema })"
          - "$.$ASK($, { structuredOutput: z.object() })"
        wrong: "agent.generate(prompt, { structuredOutput: schema });"
        right: "agent.generate(prompt, { structuredOutput: { schema } });"
      - id: loose-schema
        problem: This field travels badly. A model must fill in an `.optional()` field anyway, and a `z.record` turns constrained decoding off.
        fix: Write `.nullable()` for `.optional()`, and an array of objects for `z.record`.
        match:
          - "$.$ASK($, { structuredOutput: { schema: $LOOSE_SCHEMA } })"
          - askForObject($, $, $LOOSE_SCHEMA)
          - askOnce($, $, $LOOSE_SCHEMA)
        wrong: "askForObject(agent, prompt, z.object({ note: z.string().optional() }));"
        right: "askForObject(agent, prompt, z.object({ note: z.string().nullable() }));"
      - id: required-tool
        problem: '`toolChoice: "required"` holds for every step, so the model calls the tool five times.'
        fix: "Add `maxSteps: 1`."
        match:
          - '$.$ASK($, { toolChoice: "required" })'
          - 'new Agent({ defaultOptions: { toolChoice: "required" } })'
        unlessFileHas: ["({ maxSteps })", "({ stopWhen })", "({ prepareStep })"]
        wrong: 'agent.generate(prompt, { toolChoice: "required" });'
        right: 'agent.generate(prompt, { toolChoice: "required", maxSteps: 1 });'
      - id: max-retries
        problem: "Even with `maxRetries: 0`, Mastra tries a 429 or a 500 three times."
        fix: "Give the agent `errorProcessorDefaults: false`."
        match:
          ["new Agent({ maxRetries: 0, errorProcessorDefaults: undefined })"]
        wrong: "new Agent({ model, maxRetries: 0 });"
        right: "new Agent({ model, maxRetries: 0, errorProcessorDefaults: false });"
      - id: unnamed-call
        problem: Without a `toolCallId`, a decision goes to whichever call is waiting, so a double click can approve the next one.
        fix: Pass the `toolCallId` of the call that was shown.
        match:
          - "$.approveToolCall({ runId, toolCallId: undefined })"
          - "$.approveToolCallGenerate({ runId, toolCallId: undefined })"
          - "$.resumeStream({ approved }, { runId, toolCallId: undefined })"
        wrong: "agent.approveToolCall({ runId });"
        right: "agent.approveToolCall({ runId, toolCallId });"
      - id: scorer-output
        problem: In an agent's scorer, `run.output` is an array of messages, and not text.
        fix: Take the text out of the assistant's messages first.
        match: [run.output.$TEXT_METHOD]
        ifFileHas: ['createScorer({ type: "agent" })']
        wrong: 'createScorer({ id, type: "agent" }).generateScore(({ run }) => run.output.split(" ").length);'
        right: 'createScorer({ id, type: "agent" }).generateScore(({ run }) => textOf(run.output).length);'
