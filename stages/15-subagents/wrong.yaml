- name: lets the investigator restart services too
  edits:
    - find: "import { createReadLogs }"
      replace: |-
        import { createRestartService } from "../tools/restart-service.ts";
        import { createReadLogs }
    - find: "{ readLogs: createReadLogs(fleet) }"
      replace: "{ readLogs: createReadLogs(fleet), restartService: createRestartService(fleet) }"
- name: passes the last message on to the sub-agents
  edits:
    - file: src/mastra/agents/team.ts
      find: "messageFilter: () => [],"
      replace: "messageFilter: ({ messages }) => messages.slice(-1),"
- name: limits the lead's steps, but not a sub-agent's
  edits:
    - file: src/mastra/agents/team.ts
      find: "return { modifiedMaxSteps: DELEGATION_STEPS };"
      replace: "return { proceed: true };"
- name: throws to refuse a delegation
  edits:
    - file: src/mastra/agents/team.ts
      find: 'return { proceed: false, rejectionReason: "The budget is spent." };'
      replace: 'throw new Error("The budget is spent.");'
- name: shares one budget between all questions
  edits:
    - file: src/mastra/agents/team.ts
      find: "  return new Agent({"
      replace: |2-
          const delegation = delegationRules(budget);
          return new Agent({
    - file: src/mastra/agents/team.ts
      find: "delegation: delegationRules(budget),"
      replace: "delegation,"
- name: falls back to Mastra on a mistyped engine
  edits:
    - file: src/mastra/agents/team.ts
      find: "name === wanted);"
      replace: 'name === wanted) ?? "mastra";'
- name: leaves failed cases out of the mean
  edits:
    - file: src/oncall/evaluate.ts
      find: total / cases.length
      replace: total / answered.length
- name: lets a missing score through
  edits:
    - file: src/oncall/evaluate.ts
      find: "(scores[id] ?? NaN)"
      replace: "(scores[id] ?? before)"
- name: takes a rounding error for a regression
  edits:
    - file: src/oncall/evaluate.ts
      find: tolerance + 1e-9
      replace: tolerance
- name: tidies a reply before it is marked
  edits:
    - file: src/oncall/evaluate.ts
      find: "output: reply.text"
      replace: "output: reply.text.trim()"
- name: builds an investigator on each engine, and then picks one
  edits:
    - file: src/mastra/agents/team.ts
      find: createInvestigator(engine, fleet, models)
      replace: ENGINES.map((name) => createInvestigator(name, fleet, models))[ENGINES.indexOf(engine)]!
- name: takes a reply that ran out of steps for an error
  edits:
    - file: src/oncall/evaluate.ts
      find: answered.push(
      replace: |-
        if (reply.finishReason === "tool-calls") throw new Error("Out of steps.");
        answered.push(
