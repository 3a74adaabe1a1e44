- name: asks again without saying what was wrong
  edits:
    - find: extractionPrompt(text, inputData.problems)
      replace: extractionPrompt(text, [])
- name: keeps the old entry when a pass fails
  edits:
    - find: "{ documentId, kind, text, problems: [messageOf(error)] }"
      replace: "{ ...inputData, problems: [messageOf(error)] }"
- name: marks a document imported before saving it
  edits:
    - find: "        const refusals ="
      replace: |2-
                await records.markDocument(documentId, 'imported');
                const refusals =
- name: writes drafts straight to the records
  edits:
    - find: await saveEntry(records, ownerId, documentId, entry);
      replace: await records.putEntry(documentId, entry!).then(() => []);
- name: saves under a new key on each attempt
  edits:
    - find: saveEntry(records, ownerId, documentId, entry)
      replace: saveEntry(records, ownerId, crypto.randomUUID(), entry)
- name: loops with no limit on passes
  edits:
    - file: src/owners/import/workflow.ts
      find: " || iterationCount >= MAX_PASSES"
      replace: ""
- name: counts passes in a variable that all runs share
  edits:
    - file: src/owners/import/workflow.ts
      find: iterationCount >= MAX_PASSES
      replace: ++passes >= MAX_PASSES
    - file: src/owners/import/workflow.ts
      find: "export function createStatementLoop(services: ImportServices) {"
      replace: "export function createStatementLoop(services: ImportServices) { let passes = 0;"
- name: carries the unreadable files in a variable, which a crash wipes
  edits:
    - file: src/owners/import/workflow.ts
      find: "  const group = createGroupStep();"
      replace: |2-
          const group = createGroupStep();
          let unreadable: unknown[] = [];
    - file: src/owners/import/workflow.ts
      find: .then(group)
      replace: .then(group).map(async ({ inputData }) => { unreadable = inputData.unreadable; return inputData; })
    - file: src/owners/import/workflow.ts
      find: const { unreadable } = await getStepResultAsync(group);
      replace: ""
- name: starts a crashed run again from the top
  edits:
    - file: src/owners/import/recover.ts
      find: await run.restart();
      replace: "await run.start({ inputData: {} });"
- name: stops at the first run that is still held
  edits:
    - file: src/owners/import/recover.ts
      find: if (!isStillOwned(error)) throw error;
      replace: if (!isStillOwned(error)) throw error; break;
- name: does not wait for the marks on failed documents
  edits:
    - find: await records.markDocument(documentId, "failed", reason);
      replace: records.markDocument(documentId, "failed", reason).catch(() => {});
- name: asks for a review only when something was imported too
  edits:
    - file: src/owners/import/workflow.ts
      find: inputData.failed.length > 0
      replace: inputData.failed.length > 0 && inputData.imported.length > 0
- name: misspells a field in the branch's condition, which Mastra takes for false
  edits:
    - file: src/owners/import/workflow.ts
      find: inputData.failed.length > 0
      replace: (inputData as any).failures.length > 0
