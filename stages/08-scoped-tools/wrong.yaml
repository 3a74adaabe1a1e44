- name: Falls back to a default owner when nobody is signed in
  edits:
    - find: requestContext.get(OWNER_KEY);
      replace: requestContext.get(OWNER_KEY) ?? "priya";
- name: Lets the model name the owner
  edits:
    - find: "z.object({ unitId: z.string() })"
      replace: "z.object({ unitId: z.string(), ownerId: z.string().optional() })"
    - find: async ({ unitId }, { requestContext })
      replace: "async ({ unitId, ownerId: claimed }, { requestContext })"
    - find: const ownerId = requireOwner(requestContext);
      replace: const ownerId = claimed ?? requireOwner(requestContext);
- name: Checks that somebody is signed in, but not whose unit it is
  edits:
    - find: unit?.ownerId !== ownerId
      replace: "!unit"
- name: Tells a foreign unit from a missing one
  edits:
    - find: "return { found: false, entries: [] };"
      replace: "return { found: unit !== undefined, entries: [] };"
- name: Keeps the current owner in a variable that all requests share
  edits:
    - find: "  const readUnit = createTool({"
      replace: "  let ownerId = '';\n  const readUnit = createTool({"
    - find: const ownerId = requireOwner(requestContext);
      replace: ownerId = requireOwner(requestContext);
- name: Leaves the model free not to call the tool
  edits:
    - file: src/owners/extractor.ts
      find: 'toolChoice: "required",'
      replace: ""
- name: Requires the tool, with no limit on steps
  edits:
    - file: src/owners/extractor.ts
      find: "maxSteps: 1,"
      replace: ""
- name: Shares one list of captures, and empties it for each call
  edits:
    - file: src/owners/extractor.ts
      find: "    const captured: Entry[] = [];"
      replace: "    captured.length = 0;"
    - file: src/owners/extractor.ts
      find: "  async function extract("
      replace: "  const captured: Entry[] = [];\n  async function extract("
- name: Shares one request context between calls
  edits:
    - file: src/owners/extractor.ts
      find: "    const requestContext = new RequestContext();"
      replace: ""
    - file: src/owners/extractor.ts
      find: "  async function extract("
      replace: "  const requestContext = new RequestContext();\n  async function extract("
- name: Makes calls queue for the agent
  edits:
    - file: src/owners/extractor.ts
      find: "  return { agent, extract };"
      replace: |-
        let last: Promise<unknown> = Promise.resolve();
        const next = (prompt: string) => last.catch(() => 0).then(() => extract(prompt));
        return { agent, extract: (prompt) => (last = next(prompt)) };
- name: Takes the first of two submissions
  edits:
    - file: src/owners/extractor.ts
      find: " || others.length > 0"
      replace: ""
- name: Forgives a statement that is out by a cent
  edits:
    - file: src/owners/save.ts
      find: sum !== entry.totalCents
      replace: Math.abs(sum - entry.totalCents) > 1
- name: Saves under a new key each time
  edits:
    - file: src/owners/save.ts
      find: putEntry(documentId,
      replace: putEntry(crypto.randomUUID(),
- name: Saves what it was given, not what it parsed
  edits:
    - file: src/owners/save.ts
      find: putEntry(documentId, parsed.data)
      replace: putEntry(documentId, raw as Entry)
