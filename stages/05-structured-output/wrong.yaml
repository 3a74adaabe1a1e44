- name: takes a keyword of spaces
  edits:
    - find: z.string().trim().min(1)
      replace: z.string().min(1)
- name: cuts a long keyword to fit
  edits:
    - find: .max(30)
      replace: .overwrite((word) => word.slice(0, 30))
- name: blames the reply for every MastraError
  edits:
    - file: src/memes/ask.ts
      find: error.id === "STRUCTURED_OUTPUT_TRUNCATED"
      replace: error.id
- name: throws the provider's raw error
  edits:
    - file: src/memes/ask.ts
      find: throw explainServiceFailure(error)
      replace: throw error
- name: argues with a refusal
  edits:
    - file: src/memes/ask.ts
      find: if (attempt.status === "refused") break;
      replace: ""
- name: asks again without the issues
  edits:
    - file: src/memes/ask.ts
      find: askOnce(agent, request,
      replace: askOnce(agent, prompt,
- name: leaves the prompt out of a repair
  edits:
    - file: src/memes/ask.ts
      find: "`${prompt}"
      replace: "`"
- name: keeps only the last bad reply
  edits:
    - file: src/memes/ask.ts
      find: RejectedReplyError(evidence)
      replace: RejectedReplyError(evidence.slice(-1))
- name: expects the output schema to drop isEnglish
  edits:
    - find: "text: complaint,"
      replace: "text: complaint, isEnglish,"
- name: pays for an empty complaint
  edits:
    - find: "inputSchema: complaintSchema"
      replace: "inputSchema: requestSchema"
- name: cuts a long reply in the evidence
  edits:
    - file: src/memes/ask.ts
      find: String(error.details?.value)
      replace: String(error.details?.value).slice(0, 500)
- name: turns an outage during a repair into a rejection
  edits:
    - file: src/memes/ask.ts
      find: askOnce(agent, request, schema);
      replace: |-
        askOnce(agent, request, schema).catch((error) => {
              throw evidence.length > 0 ? new RejectedReplyError(evidence) : error;
            });
