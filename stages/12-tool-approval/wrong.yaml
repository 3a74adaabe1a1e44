- name: trusts the instructions to make the model ask first
  edits:
    - file: src/mastra/tools/restart-service.ts
      find: "requireApproval: true,"
      replace: "requireApproval: false,"
- name: reports a restart without waiting for it
  edits:
    - file: src/mastra/tools/restart-service.ts
      find: await fleet.restart(service);
      replace: fleet.restart(service).catch(() => {});
- name: uses an API that local servers lack
  edits:
    - file: src/oncall/choose-model.ts
      find: .chat(name)
      replace: .responses(name)
- name: stops listening, and leaves the request running
  edits:
    - file: src/oncall/reply.ts
      find: "{ abortSignal: listener.signal }"
      replace: "{}"
    - file: src/oncall/reply.ts
      find: switch (chunk.type) {
      replace: 'if (listener.signal?.aborted) return { ...reply, status: "stopped" }; switch (chunk.type) {'
- name: takes a failed stream for an empty answer
  edits:
    - file: src/oncall/reply.ts
      find: if (stream.error) throw stream.error;
      replace: ""
- name: names the run, but not the call
  edits:
    - file: src/oncall/approvals.ts
      find: "{ runId, toolCallId, abortSignal: listener.signal },"
      replace: "{ runId, abortSignal: listener.signal },"
- name: keeps waiting runs in memory
  edits:
    - file: src/oncall/approvals.ts
      find: 'new LibSQLStore({ id: "oncall", url })'
      replace: 'new LibSQLStore({ id: "oncall", url: ":memory:" })'
- name: resumes the workflow, and leaves the agent suspended
  edits:
    - file: src/oncall/approvals.ts
      find: const stream = await agent.resumeStream(
      replace: |-
        const { rollingRestart } = await agent.listWorkflows();
        const { runs } = await rollingRestart.listWorkflowRuns({ status: "suspended" });
        if (runs[0]) {
          const run = await rollingRestart.createRun({ runId: runs[0].runId });
          await run.resume({ resumeData: { approved } });
          return { status: "answered", text: "" };
        }
        const stream = await agent.resumeStream(
- name: lets the model supply the workflow's answer
  edits:
    - file: src/mastra/agents/oncall-agent.ts
      find: "outputProcessors: [onlyPeopleResume],"
      replace: "outputProcessors: [],"
- name: restarts every service at once
  edits:
    - file: src/mastra/workflows/rolling-restart.ts
      find: for (const service of services) await fleet.restart(service);
      replace: await Promise.all(services.map((service) => fleet.restart(service)));
- name: hides a failure once the model has said something
  edits:
    - file: src/oncall/reply.ts
      find: if (stream.error) throw
      replace: if (stream.error && !reply.text) throw
- name: lists only the first page of waiting runs
  edits:
    - file: src/oncall/approvals.ts
      find: listSuspendedRuns()
      replace: "listSuspendedRuns({ perPage: 20, page: 0 })"
- name: misses a Stop that came before the decision
  edits:
    - file: src/oncall/approvals.ts
      find: const stream = await agent.resumeStream(
      replace: |-
        const stopper = new AbortController();
        listener.signal?.addEventListener("abort", () => stopper.abort());
        const stream = await agent.resumeStream(
    - file: src/oncall/approvals.ts
      find: "abortSignal: listener.signal"
      replace: "abortSignal: stopper.signal"
