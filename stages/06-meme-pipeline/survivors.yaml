- file: src/memes/steps.ts
  line: 'Keywords: ${keywords.join(", ")}'
  mutant: '", " → ""'
  reason: Wording. Every keyword still reaches the model, and the lesson leaves the prompt's layout free.
- file: src/memes/steps.ts
  line: const prompt = captions.join("\n");
  mutant: '"\n" → ""'
  reason: Wording. Every caption still reaches the checker, and the lesson leaves the prompt's layout free.
