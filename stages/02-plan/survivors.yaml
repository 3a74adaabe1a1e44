- file: src/tickets/plan.ts
  line: throw new Error(`Unknown intent "${intent}". Use "read" or "write".`);
  mutant: '`Unknown intent "${intent}". Use "read" or "write".` → ``'
  reason: Wording. It still throws, and the lesson asks for no particular message.
