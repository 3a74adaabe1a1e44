- name: trusts ids alone, so a shortened runbook keeps its last chunks
  edits:
    - find: "await vector.deleteVectors({ indexName: INDEX, filter: { team } });"
      replace: ""
- name: deletes before it embeds
  edits:
    - find: "await vector.deleteVectors({ indexName: INDEX, filter: { team } });"
      replace: ""
    - find: const batches = [];
      replace: "await vector.deleteVectors({ indexName: INDEX, filter: { team } }); const batches = [];"
- name: leaves the team out of a chunk's id
  edits:
    - find: "[team, runbookId, place]"
      replace: "[runbookId, place]"
- name: filters by team after the search
  edits:
    - file: src/mastra/tools/search-runbooks.ts
      find: "filter: { team },"
      replace: ""
    - file: src/mastra/tools/search-runbooks.ts
      find: matches.map(
      replace: matches.filter((match) => match.metadata?.team === team).map(
- name: takes the closest chunks, however far they are
  edits:
    - file: src/mastra/tools/search-runbooks.ts
      find: "minScore: MIN_SCORE,"
      replace: "minScore: -1,"
- name: is content with one good citation
  edits:
    - file: src/oncall/runbooks/ask.ts
      find: sources.some((id) => !retrieved.includes(id))
      replace: sources.length > 0 && !sources.some((id) => retrieved.includes(id))
- name: reports a broken search as nothing found
  edits:
    - file: src/oncall/runbooks/ask.ts
      find: throw new Error("The runbooks could not be searched. Try again.");
      replace: "return { text: NO_ANSWER, sources: [] };"
- name: gives the whole team one memory
  edits:
    - file: src/oncall/runbooks/ask.ts
      find: "resource: encodeURIComponent(userId)"
      replace: "resource: team"
- name: recalls from the same thread only
  edits:
    - file: src/mastra/agents/runbook-agent.ts
      find: "messageRange: 1"
      replace: 'messageRange: 1, scope: "thread"'
- name: joins user and thread with a mark that a name may hold
  edits:
    - file: src/oncall/runbooks/ask.ts
      find: JSON.stringify([userId, threadId])
      replace: '[userId, threadId].join("::")'
- name: sends a user's id as it is, though a header cannot hold it
  edits:
    - file: src/oncall/runbooks/ask.ts
      find: encodeURIComponent(userId)
      replace: userId
- name: keeps one copy of a chunk that the runbook repeats
  edits:
    - file: src/oncall/runbooks/indexing.ts
      find: chunks.map((chunk) => chunk.text)
      replace: "[...new Set(chunks.map((chunk) => chunk.text))]"
- name: embeds a long runbook a few chunks at a time
  edits:
    - file: src/oncall/runbooks/indexing.ts
      find: const { embeddings } = await embedder.doEmbed({ values });
      replace: |-
        const embeddings = [];
        for (let start = 0; start < values.length; start += 16) {
          const some = await embedder.doEmbed({ values: values.slice(start, start + 16) });
          embeddings.push(...some.embeddings);
        }
- name: answers a blank query before it asks for the team
  edits:
    - file: src/mastra/tools/search-runbooks.ts
      find: const team = requireTeam(requestContext);
      replace: |-
        if (query.trim() === "") return { passages: [] };
        const team = requireTeam(requestContext);
