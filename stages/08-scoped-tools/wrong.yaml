- name: falls back to a default owner when nobody is signed in
  edits:
    - find: requestContext.get(OWNER_KEY);
      replace: requestContext.get(OWNER_KEY) ?? "priya";
- name: lets the model name the owner
  edits:
    - find: "z.object({ unitId: z.string() })"
      replace: "z.object({ unitId: z.string(), ownerId: z.string().optional() })"
    - find: async ({ unitId }, { requestContext })
      replace: "async ({ unitId, ownerId: claimed }, { requestContext })"
    - find: const ownerId = requireOwner(requestContext);
      replace: const ownerId = claimed ?? requireOwner(requestContext);
- name: checks that somebody is signed in, but not whose unit it is
  edits:
    - find: unit?.ownerId !== ownerId
      replace: "!unit"
- name: tells a foreign unit from a missing one
  edits:
    - find: "return { found: false, entries: [] };"
      replace: "return { found: unit !== undefined, entries: [] };"
- name: keeps the current owner in a variable that all requests share
  edits:
    - find: "  const readUnit = createTool({"
      replace: |2-
          let ownerId = '';
          const readUnit = createTool({
    - find: const ownerId = requireOwner(requestContext);
      replace: ownerId = requireOwner(requestContext);
- name: requires the tool, with no limit on steps
  edits:
    - file: src/owners/extractor.ts
      find: "maxSteps: 1,"
      replace: ""
- name: shares one list of captures, and empties it for each call
  edits:
    - file: src/owners/extractor.ts
      find: "    const captured: Entry[] = [];"
      replace: "    captured.length = 0;"
    - file: src/owners/extractor.ts
      find: "  async function extract("
      replace: |2-
          const captured: Entry[] = [];
          async function extract(
- name: shares one request context between calls
  edits:
    - file: src/owners/extractor.ts
      find: "    const requestContext = new RequestContext();"
      replace: ""
    - file: src/owners/extractor.ts
      find: "  async function extract("
      replace: |2-
          const requestContext = new RequestContext();
          async function extract(
- name: makes calls queue for the agent
  edits:
    - file: src/owners/extractor.ts
      find: "  return { agent, extract };"
      replace: |-
        let last: Promise<unknown> = Promise.resolve();
        const next = (prompt: string) => last.catch(() => 0).then(() => extract(prompt));
        return { agent, extract: (prompt) => (last = next(prompt)) };
- name: saves under a new key each time
  edits:
    - file: src/owners/save.ts
      find: putEntry(documentId,
      replace: putEntry(crypto.randomUUID(),
- name: saves what it was given, not what it parsed
  edits:
    - file: src/owners/save.ts
      find: putEntry(documentId, parsed.data)
      replace: putEntry(documentId, raw as Entry)
- name: takes owners whose ids differ only in case for the same person
  edits:
    - find: unit?.ownerId !== ownerId
      replace: unit?.ownerId.toLowerCase() !== ownerId.toLowerCase()
- name: tries a failed write again
  edits:
    - file: src/owners/save.ts
      find: await records.putEntry(documentId, parsed.data);
      replace: await records.putEntry(documentId, parsed.data).catch(() => records.putEntry(documentId, parsed.data));
- name: skips the sum when the total is zero
  edits:
    - file: src/owners/save.ts
      find: if (sum !== entry.totalCents) {
      replace: if (entry.totalCents && sum !== entry.totalCents) {
