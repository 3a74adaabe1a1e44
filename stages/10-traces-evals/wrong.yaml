- name: Counts two unclear languages as a match
  edits:
    - find: if (!asked || !answered) return notScorable("A language is unclear.");
      replace: ""
- name: Gives silence full marks for conciseness
  edits:
    - find: "words.length) : 0;"
      replace: "words.length) : 1;"
- name: Shows the judge the reply without its question
  edits:
    - find: JSON.stringify(exchangeOf(run))
      replace: exchangeOf(run).reply
- name: Lets the backend judge its own replies
  edits:
    - file: src/quality/app.ts
      find: createRelevanceScorer(judge)
      replace: createRelevanceScorer(model)
- name: Pays the judge for every reply, whatever the sample rate
  edits:
    - file: src/quality/app.ts
      find: 'sampling: { type: "ratio", rate: sampleRate },'
      replace: ""
- name: Falls back on the first backend when the name is mistyped
  edits:
    - file: src/quality/app.ts
      find: backends[backend];
      replace: backends[backend] ?? Object.values(backends)[0];
- name: Adds up every span that has tokens, and so counts them three times
  edits:
    - file: src/quality/traces.ts
      find: span.spanType !== SpanType.MODEL_INFERENCE
      replace: "!span.attributes?.usage"
    - file: src/quality/traces.ts
      find: modelCallOf(span);
      replace: "modelCallOf({ ...span, attributes: { model: Object.keys(prices)[0], ...span.attributes } });"
- name: Takes a model with no price to be free
  edits:
    - file: src/quality/traces.ts
      find: prices[model];
      replace: "prices[model] ?? { input: 0, output: 0 };"
- name: Saves a question without its owner
  edits:
    - file: src/quality/evals.ts
      find: "requestContext: { ownerId: metadata?.ownerId },"
      replace: ""
- name: Saves a run twice when the button is pressed twice
  edits:
    - file: src/quality/evals.ts
      find: "externalId: traceId,"
      replace: ""
- name: Averages an unscored reply as zero
  edits:
    - file: src/quality/evals.ts
      find: "scorerId === id && score !== null ? [score] : []"
      replace: "scorerId === id ? [score ?? 0] : []"
- name: Runs each backend on whatever the dataset holds by then
  edits:
    - file: src/quality/evals.ts
      find: "      version,\n"
      replace: ""
- name: Takes a sample rate of zero for a missing one
  edits:
    - file: src/quality/app.ts
      find: "rate: sampleRate }"
      replace: "rate: sampleRate || 0.1 }"
- name: Charges a model at the price of another whose name it starts with
  edits:
    - file: src/quality/traces.ts
      find: prices[model];
      replace: Object.entries(prices).find(([name]) => model.startsWith(name))?.[1];
- name: Takes the same question from the same owner for the same run
  edits:
    - file: src/quality/evals.ts
      find: "externalId: traceId,"
      replace: "externalId: `${metadata?.ownerId}:${input}`,"
