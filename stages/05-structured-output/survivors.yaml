- file: src/memes/ask.ts
  line: if (error instanceof MastraError) {
  mutant: error instanceof MastraError → true
  reason: Equivalent. Only a MastraError has one of the two ids, so any other error still reaches the throw. The test narrows the type.
- file: src/memes/ask.ts
  line: const reply = String(error.details?.value);
  mutant: error.details?.value → error.details.value
  reason: Equivalent. The type makes details optional, but MastraError's constructor defaults it to an empty object.
