- file: src/oncall/runbooks/indexing.ts
  line: 'strategy: "markdown",'
  mutant: '"markdown" → ""'
  reason: Equivalent. A document made from Markdown has that strategy by default.
- file: src/mastra/agents/runbook-agent.ts
  line: 'workingMemory: { enabled: true, template: "- Name:\n- Preferences:" },'
  mutant: '"- Name:\n- Preferences:" → ""'
  reason: Wording. The template is the learner's to choose, and Mastra has one of its own.
- file: src/mastra/agents/runbook-agent.ts
  line: "semanticRecall: { topK: 3, messageRange: 1 },"
  mutant: "{ topK: 3, messageRange: 1 } → {}"
  reason: How much to recall is the learner's to choose, and Mastra's defaults are a right answer.
