- file: src/mastra/agents/specialists.ts
  line: 'name: "Writer",'
  mutant: '"Writer" → ""'
  reason: Wording. It labels the agent in Studio, and reaches no model.
- file: src/mastra/agents/team.ts
  line: "messageFilter: () => [],"
  mutant: () => [] → () => undefined
  reason: Equivalent. With no context at all, a sub-agent still gets only its prompt.
- file: src/mastra/agents/team.ts
  line: 'return { proceed: false, rejectionReason: "The budget is spent." };'
  mutant: '"The budget is spent." → ""'
  reason: Wording. Mastra gives the lead a reason of its own instead.
- file: src/mastra/agents/team.ts
  line: 'name: "On-call lead",'
  mutant: '"On-call lead" → ""'
  reason: Wording. It labels the agent in Studio, and reaches no model.
- file: src/oncall/evaluate.ts
  line: const holds = fall <= tolerance + 1e-9;
  mutant: fall <= tolerance + 1e-9 → fall < tolerance + 1e-9
  reason: They differ only at the very edge of the allowance for rounding, which is itself rounded.
