- name: treats an unknown intent as a read
  edits:
    - find: intent !== "read" && intent !== "write"
      replace: "!intent"
- name: looks the intent up in a plain object
  edits:
    - find: intent !== "read" && intent !== "write"
      replace: '!(intent in { read: "lookup", write: "update" })'
- name: classifies the message again
  edits:
    - find: const tool = intent === "write"
      replace: const tool = /\b(update|delete|change|cancel)\b/i.test(ticket.message)
- name: asks for approval of every plan
  edits:
    - find: 'requiresApproval: tool === "update"'
      replace: "requiresApproval: true"
- name: checks only the shape of the ticket
  edits:
    - find: z.unknown().transform(parseTicket)
      replace: "z.object({ id: z.string().min(1), message: z.string().min(1) })"
- name: allows a plan with no actions
  edits:
    - find: .min(1).max(10)
      replace: .max(10)
- name: stops at nine actions
  edits:
    - find: .max(10)
      replace: .max(9)
- name: drops the actions after the tenth
  edits:
    - find: .max(10)
      replace: .transform((actions) => actions.slice(0, 10))
- name: accepts any tool name
  edits:
    - find: z.enum(["lookup", "update"])
      replace: z.string().min(1)
- name: accepts a query of spaces
  edits:
    - find: .regex(/\S/)
      replace: .min(1)
- name: skips bad actions and keeps the rest
  edits:
    - find: z.array(actionSchema).min(1).max(10)
      replace: z.array(z.any()).max(10).transform((all) => all.filter((one) => actionSchema.safeParse(one).success)).pipe(z.array(actionSchema).min(1))
- name: converts the flag to a boolean
  edits:
    - find: z.boolean()
      replace: z.coerce.boolean()
- name: takes a missing flag as false
  edits:
    - find: z.boolean()
      replace: z.boolean().default(false)
- name: allows a false alarm
  edits:
    - find: plan.requiresApproval !== updates
      replace: updates && !plan.requiresApproval
- name: looks only at the first action
  edits:
    - find: plan.actions.some((action) => action.tool === "update")
      replace: plan.actions[0]?.tool === "update"
- name: wants every action to be an update
  edits:
    - find: .some(
      replace: .every(
- name: quietly corrects the flag
  edits:
    - find: throw new Error("A plan requires approval exactly when it has an update.");
      replace: plan.requiresApproval = updates;
- name: does not say that the fault is about approval
  edits:
    - find: A plan requires approval exactly when it has an update.
      replace: Invalid plan.
- name: trims the queries that it checks
  edits:
    - find: .regex(/\S/)
      replace: .trim().min(1)
- name: allows only one update
  edits:
    - find: plan.actions.some((action) => action.tool === "update")
      replace: plan.actions.filter((action) => action.tool === "update").length === 1
