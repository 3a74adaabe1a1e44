- file: src/memes/chat.ts
  line: 'return { text: `No meme was made. ${failures.join(" ")}`, memes, failures };'
  mutant: '" " → ""'
  reason: Wording. Every failure is still in the text, without a space between them.
