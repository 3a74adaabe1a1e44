formatVersion: 1
sheets:
  - id: ninety-minutes
    title: 90 minutes
    summary: >-
      The meme part, as a guided tour. There is time to write only the tasks that are named.
      Learners take the rest from each task's last hint, and press Catch up between stages.
      Skip the slides whose notes say so.
    skipOptional: true
    days:
      - minutes: 90
        items:
          - deck: opening
          - { stage: 05-structured-output, tasks: [3] }
          - { stage: 06-meme-pipeline, tasks: [3, 5] }
          - { stage: 07-agent-memory, tasks: [1, 2, 3] }
          - { pause: Everyone downloads their work, minutes: 2 }

  - id: half-day
    title: Half a day
    summary: >-
      The whole of part 1, from a parser to an approval that survives a restart.
    days:
      - start: "09:00"
        minutes: 240
        items:
          - deck: opening
          - stage: 01-contracts
          - stage: 02-plan
          - { pause: Break, minutes: 10 }
          - stage: 03-runtime
          - { pause: Break, minutes: 10 }
          - stage: 04-framework-boundary
          - { pause: "Questions, and everyone downloads their work", minutes: 5 }

  - id: two-days
    title: Two days
    summary: >-
      Parts 1 to 3. Your talk replaces most of the reading, so the exercises are shorter than they
      are alone. Move on at the time shown, even if some have not finished.
    days:
      - &first-day
        start: "09:00"
        minutes: 480
        items:
          - deck: opening
          - stage: 01-contracts
          - stage: 02-plan
          - { pause: Break, minutes: 15 }
          - stage: 03-runtime
          - stage: 04-framework-boundary
          - { pause: Lunch, minutes: 60 }
          - stage: 05-structured-output
          - stage: 06-meme-pipeline
          - { pause: Break, minutes: 15 }
          - stage: 07-agent-memory
          - { pause: Everyone downloads their work, minutes: 5 }
      - &second-day
        start: "09:00"
        minutes: 480
        items:
          - { pause: "Reconnect, and take yesterday's questions", minutes: 10 }
          - stage: 08-scoped-tools
          - { pause: Break, minutes: 15 }
          - stage: 09-durable-pipeline
          - { pause: Lunch, minutes: 60 }
          - stage: 10-traces-evals
          - { pause: Break, minutes: 15 }
          - stage: 11-ship
          - { pause: "Questions, and everyone downloads their work", minutes: 5 }

  - id: three-days
    title: Three days
    summary: >-
      Every stage: the two days above, then part 4. That part needs no code from the others, so a
      group that knows Mastra's basics can take the third day alone.
    days:
      - *first-day
      - *second-day
      - start: "09:00"
        minutes: 480
        items:
          - { pause: "Reconnect, and take yesterday's questions", minutes: 10 }
          - stage: 12-tool-approval
          - { pause: Break, minutes: 15 }
          - stage: 13-retrieval
          - { pause: Lunch, minutes: 60 }
          - stage: 14-guardrails
          - stage: 15-subagents
          - { pause: Break, minutes: 15 }
          - stage: 16-capstone
          - { pause: "Questions, and everyone downloads their work", minutes: 5 }
