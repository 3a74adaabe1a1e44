- file: src/quality/scorers.ts
  line: 'description: "Ask the judge for a verdict",'
  mutant: '"Ask the judge for a verdict" → ""'
  reason: Wording. It labels the step for people, and is not sent to the judge.
- file: src/quality/evals.ts
  line: "requestContext: { ownerId: metadata?.ownerId },"
  mutant: metadata?.ownerId → metadata.ownerId
  reason: Equivalent. The type makes metadata optional, but Mastra puts the run's id in it on every run's root span.
- file: src/quality/app.ts
  line: const names = Object.keys(backends).join(", ");
  mutant: '", " → ""'
  reason: Wording. The error still names every backend.
