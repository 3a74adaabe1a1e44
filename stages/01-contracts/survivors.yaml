- file: src/tickets/contracts.ts
  line: throw new Error(`A ticket's ${name} must be non-blank text.`);
  mutant: "`A ticket's ${name} must be non-blank text.` → ``"
  reason: Wording. It still throws, and the lesson leaves the message to the learner.
- file: src/tickets/contracts.ts
  line: throw new Error(`A message has at most ${MAX_MESSAGE_LENGTH} characters.`);
  mutant: "`A message has at most ${MAX_MESSAGE_LENGTH} characters.` → ``"
  reason: Wording. It still throws, and the lesson leaves the message to the learner.
