- name: gives the workflow another key
  edits:
    - find: "{ meme: workflow }"
      replace: "{ workflow }"
- name: forces a meme on small talk
  edits:
    - find: "maxSteps: 3,"
      replace: 'maxSteps: 3, toolChoice: "required",'
- name: limits the steps only in chat
  edits:
    - find: "maxSteps: 3,"
      replace: ""
    - file: src/memes/chat.ts
      find: "{ memory: memoryFor"
      replace: "{ maxSteps: 3, memory: memoryFor"
- name: does not give Memory the storage
  edits:
    - find: "{ storage, options"
      replace: "{ options"
- name: sends old tool results every turn
  edits:
    - find: "[new ToolCallFilter()]"
      replace: "[]"
- name: joins the two ids with a bare colon
  edits:
    - file: src/memes/chat.ts
      find: encodeURIComponent(userId)
      replace: userId
- name: chats on the raw thread id
  edits:
    - file: src/memes/chat.ts
      find: memoryFor(userId, threadId) }
      replace: "{ thread: threadId, resource: userId } }"
- name: adds the truth after the lie
  edits:
    - file: src/memes/chat.ts
      find: "`No meme was made."
      replace: "`${reply.text}"
- name: denies a meme that a second try made
  edits:
    - file: src/memes/chat.ts
      find: "memes.length === 0 && "
      replace: ""
- name: lower-cases the thread's id
  edits:
    - file: src/memes/chat.ts
      find: ${threadId}
      replace: ${threadId.toLowerCase()}
- name: reads only the first tool result of each step
  edits:
    - file: src/memes/chat.ts
      find: of reply.toolResults
      replace: of reply.steps.flatMap((step) => step.toolResults.slice(0, 1))
