- file: src/ferry/desk.ts
  line: 'id: "readBooking",'
  mutant: '"readBooking" → ""'
  reason: Equivalent. The model knows a tool by its key in the agent's `tools`.
- file: src/ferry/desk.ts
  line: 'id: "searchHandbook",'
  mutant: '"searchHandbook" → ""'
  reason: Equivalent. The model knows a tool by its key in the agent's `tools`.
- file: src/ferry/desk.ts
  line: 'id: "pay",'
  mutant: '"pay" → ""'
  reason: Wording. The desk has one workflow with one step, and any id will do.
- file: src/ferry/desk.ts
  line: 'id: "requestRefund",'
  mutant: '"requestRefund" → ""'
  reason: Equivalent. The model knows a tool by its key in the agent's `tools`.
- file: src/ferry/desk.ts
  line: if (!waiting.includes(runId)) return;
  mutant: "!waiting.includes(runId) → false"
  reason: Equivalent. Mastra then refuses the unknown run itself, two seconds later, and the lesson lets `decide` reject.
- file: src/ferry/desk.ts
  line: 'name: "Help desk",'
  mutant: '"Help desk" → ""'
  reason: Wording. The agent's name reaches neither the model nor the passenger.
