- file: src/mastra/workflows/rolling-restart.ts
  line: 'id: "restart-in-turn",'
  mutant: '"restart-in-turn" → ""'
  reason: The learner names the step, and nothing looks it up by name.
- file: src/mastra/workflows/rolling-restart.ts
  line: 'id: "rolling-restart",'
  mutant: '"rolling-restart" → ""'
  reason: The learner names the workflow. Its tool is named after the agent's key for it.
