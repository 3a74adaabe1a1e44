- name: Lets an unreadable file throw
  edits:
    - find: "return { documentId, reason: messageOf(error) };"
      replace: throw error;
- name: Asks again without saying what was wrong
  edits:
    - find: extractionPrompt(text, inputData.problems)
      replace: extractionPrompt(text, [])
- name: Keeps the problems of earlier passes
  edits:
    - find: return { documentId, kind, text, entry, problems };
      replace: "return { documentId, kind, text, entry, problems: [...inputData.problems, ...problems] };"
- name: Keeps the old entry when a pass fails
  edits:
    - find: "{ documentId, kind, text, problems: [messageOf(error)] }"
      replace: "{ ...inputData, problems: [messageOf(error)] }"
- name: Marks a document imported before saving it
  edits:
    - find: "        const refusals ="
      replace: "        await records.markDocument(documentId, 'imported');\n        const refusals ="
- name: Writes drafts straight to the records
  edits:
    - find: await saveEntry(records, ownerId, documentId, entry);
      replace: await records.putEntry(documentId, entry!).then(() => []);
- name: Saves under a new key on each attempt
  edits:
    - find: saveEntry(records, ownerId, documentId, entry)
      replace: saveEntry(records, ownerId, crypto.randomUUID(), entry)
- name: Loops with no limit on passes
  edits:
    - file: src/owners/import/workflow.ts
      find: " || iterationCount >= MAX_PASSES"
      replace: ""
- name: Counts passes in a variable that all runs share
  edits:
    - file: src/owners/import/workflow.ts
      find: iterationCount >= MAX_PASSES
      replace: ++passes >= MAX_PASSES
    - file: src/owners/import/workflow.ts
      find: "export function createStatementLoop(services: ImportServices) {"
      replace: "export function createStatementLoop(services: ImportServices) { let passes = 0;"
- name: Reads every document at once
  edits:
    - file: src/owners/import/workflow.ts
      find: "concurrency: 3"
      replace: "concurrency: 100"
- name: Carries the unreadable files in a variable, which a crash wipes
  edits:
    - file: src/owners/import/workflow.ts
      find: "  const group = createGroupStep();"
      replace: "  const group = createGroupStep();\n  let unreadable: unknown[] = [];"
    - file: src/owners/import/workflow.ts
      find: .then(group)
      replace: .then(group).map(async ({ inputData }) => { unreadable = inputData.unreadable; return inputData; })
    - file: src/owners/import/workflow.ts
      find: "unreadable: getStepResult(group).unreadable,"
      replace: unreadable,
- name: Asks for a review even when nothing failed
  edits:
    - file: src/owners/import/workflow.ts
      find: inputData.failed.length > 0
      replace: inputData.failed !== undefined
- name: Starts a crashed run again from the top
  edits:
    - file: src/owners/import/recover.ts
      find: await run.restart();
      replace: "await run.start({ inputData: {} });"
- name: Takes every error for a held lock
  edits:
    - file: src/owners/import/recover.ts
      find: if (!isStillOwned(error)) throw error;
      replace: ""
- name: Stops at the first run that is still held
  edits:
    - file: src/owners/import/recover.ts
      find: if (!isStillOwned(error)) throw error;
      replace: if (!isStillOwned(error)) throw error; break;
