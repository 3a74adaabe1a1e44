- name: trusts the body and ignores the status
  edits:
    - find: "!response.ok || !reply"
      replace: "!reply"
- name: lets a JSON syntax error through
  edits:
    - find: .catch(() => undefined)
      replace: ""
- name: falls back to the first template
  edits:
    - file: src/memes/steps.ts
      find: z.enum(templates.map(({ id }) => id))
      replace: z.string()
    - file: src/memes/steps.ts
      find: id === templateId)!
      replace: id === templateId) ?? templates[0]!
- name: leaves the complaint out of the caption prompt
  edits:
    - file: src/memes/steps.ts
      find: "Complaint: ${complaint}"
      replace: ""
- name: takes too few captions
  edits:
    - file: src/memes/steps.ts
      find: .length(template.boxCount)
      replace: .max(template.boxCount)
- name: passes the captions when the checker is down
  edits:
    - file: src/memes/steps.ts
      find: prompt, verdictSchema)
      replace: 'prompt, verdictSchema).catch(() => ({ safe: true, reason: "" }))'
- name: hands the writer keywords for a complaint
  edits:
    - file: src/memes/workflow.ts
      find: "complaint: text"
      replace: 'complaint: keywords.join(" ")'
- name: passes the credentials through a mapping
  edits:
    - file: src/memes/workflow.ts
      find: keywords, template }
      replace: keywords, template, ...imgflip.credentials }
- name: takes the captions from before the check
  edits:
    - file: src/memes/workflow.ts
      find: inputData.captions
      replace: (await getStepResultAsync<Draft>("write-captions")).captions
- name: opens a run without looking for it
  edits:
    - file: src/memes/workflow.ts
      find: workflow.getWorkflowRunById(runId)
      replace: workflow.createRun({ runId })
- name: gets a second opinion on an unsafe verdict
  edits:
    - file: src/memes/steps.ts
      find: const verdict = await askForObject(checker, prompt, verdictSchema);
      replace: |-
        let verdict = await askForObject(checker, prompt, verdictSchema);
              if (!verdict.safe) verdict = await askForObject(checker, prompt, verdictSchema);
- name: offers only the first 20 templates
  edits:
    - file: src/memes/steps.ts
      find: await listTemplates(imgflip)
      replace: (await listTemplates(imgflip)).slice(0, 20)
