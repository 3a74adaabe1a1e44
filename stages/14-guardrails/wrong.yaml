- name: bans the dangerous tools that it knows of
  edits:
    - find: ALLOWED.includes(name)
      replace: "!/delete|add/.test(name)"
- name: matches the allow-list by prefix
  edits:
    - find: ALLOWED.includes(name)
      replace: ALLOWED.some((allowed) => name.startsWith(allowed))
- name: says nothing when the tracker is down
  edits:
    - find: return { trackerDown };
      replace: return {};
- name: hides only the first secret in a text
  edits:
    - file: src/mastra/processors/guards.ts
      find: "[A-Za-z0-9]+/g"
      replace: "[A-Za-z0-9]+/"
- name: filters the user's own words too
  edits:
    - file: src/mastra/processors/guards.ts
      find: message.role === "tool"
      replace: message.role !== "system"
- name: checks each chunk by itself
  edits:
    - file: src/mastra/processors/guards.ts
      find: text.lastIndexOf(" ") + 1
      replace: text.length
- name: loses the last word of a reply
  edits:
    - file: src/mastra/processors/guards.ts
      find: part.type === "text-end" && held
      replace: part.type === "text-end" && !part
- name: gives the agent every tool, and trusts the filter
  edits:
    - file: src/mastra/agents/triage-agent.ts
      find: await trackerTools(tracker)
      replace: await tracker.listTools()
- name: counts only the last call's tokens
  edits:
    - file: src/oncall/capped-turn.ts
      find: spent += usage
      replace: spent = usage
- name: never passes the deadline on
  edits:
    - file: src/oncall/capped-turn.ts
      find: "abortSignal: deadline,"
      replace: ""
- name: blames the budget for every finish reason but "stop"
  edits:
    - file: src/oncall/capped-turn.ts
      find: '?? "done"'
      replace: '?? (finishReason === "stop" ? "done" : "budget")'
- name: keeps held text in the guard, by the text's id, and not in the request's state
  edits:
    - file: src/mastra/processors/guards.ts
      find: "export function createOutputGuard(): OutputProcessor {"
      replace: |-
        export function createOutputGuard(): OutputProcessor {
          const tails = new Map();
    - file: src/mastra/processors/guards.ts
      find: String(state.held ?? "")
      replace: tails.get(part.payload?.id) ?? ""
    - file: src/mastra/processors/guards.ts
      find: state.held = text.slice(cut);
      replace: tails.set(part.payload.id, text.slice(cut));
    - file: src/mastra/processors/guards.ts
      find: state.held = "";
      replace: tails.delete(part.payload.id);
- name: drops what the model said before it asked for approval
  edits:
    - file: src/oncall/capped-turn.ts
      find: return { text, ending
      replace: 'return { text: finishReason === "suspended" ? "" : text, ending'
