- name: trusts the plan that it is given
  edits:
    - find: validatePlan(rawPlan)
      replace: rawPlan as Plan
- name: validates, then runs the caller's own object
  edits:
    - find: const plan = structuredClone(validatePlan(rawPlan));
      replace: |-
        validatePlan(rawPlan);
          const plan = rawPlan as Plan;
- name: copies the list but not the actions in it
  edits:
    - find: const plan = structuredClone(validatePlan(rawPlan));
      replace: "const plan = { ...validatePlan(rawPlan), actions: [...(rawPlan as Plan).actions] };"
- name: takes any truthy value as approval
  edits:
    - find: options.approved !== true
      replace: "!options.approved"
- name: approves unless told not to
  edits:
    - find: options.approved !== true
      replace: options.approved === false
- name: suspends only if the first action is an update
  edits:
    - find: plan.requiresApproval &&
      replace: plan.actions[0]?.tool === "update" &&
- name: checks the budget before approval
  edits:
    - find: if (plan.requiresApproval &&
      replace: if (plan.actions.length <= maxCalls && plan.requiresApproval &&
- name: retries an update
  edits:
    - find: 'action.tool === "update" ? 1 : maxAttempts'
      replace: maxAttempts
- name: retries nothing in a write plan
  edits:
    - find: action.tool === "update" ? 1
      replace: plan.requiresApproval ? 1
- name: counts maxAttempts as retries after the first
  edits:
    - find: "1 : maxAttempts"
      replace: "1 : maxAttempts + 1"
- name: takes white space as an answer
  edits:
    - find: (await tool(action.tool, action.query)).trim()
      replace: await tool(action.tool, action.query)
- name: does not await inside the try
  edits:
    - find: (await tool(action.tool, action.query)).trim()
      replace: tool(action.tool, action.query).then((text) => text.trim())
- name: assumes that whatever is thrown has a message
  edits:
    - find: "} catch {"
      replace: |-
        } catch (error) {
            console.log((error as Error).message);
- name: spends no budget on failures
  edits:
    - find: trace.length >= maxCalls
      replace: outputs.length >= maxCalls
- name: gives each action its own budget
  edits:
    - find: trace.length >= maxCalls
      replace: attempt > maxCalls
- name: goes one call over the budget
  edits:
    - find: trace.length >= maxCalls
      replace: trace.length > maxCalls
- name: starts a plan that cannot fit
  edits:
    - find: if (plan.actions.length > maxCalls) return fail(OUT_OF_BUDGET);
      replace: ""
- name: counts only the calls that worked
  edits:
    - find: "calls: trace.length"
      replace: "calls: outputs.length"
- name: numbers attempts across the whole plan
  edits:
    - find: status, attempt });
      replace: "status, attempt: trace.length + 1 });"
- name: goes on after a failed action
  edits:
    - find: return fail(`the ${action.tool} gave no answer`);
      replace: break;
- name: allows a fractional budget
  edits:
    - find: "maxCalls: z.int()"
      replace: "maxCalls: z.number()"
- name: replaces a bad limit with the default
  edits:
    - find: .default(2)
      replace: .catch(2)
- name: drops the limits in runTicket
  edits:
    - find: tool, options);
      replace: "tool, { approved: options.approved });"
- name: throws from runTicket instead of rejecting
  edits:
    - find: export async function runTicket
      replace: export function runTicket
- name: makes a truthy value an approval in runTicket
  edits:
    - find: tool, options);
      replace: "tool, { ...options, approved: Boolean(options.approved) });"
- name: blames the budget when the attempts ran out
  edits:
    - find: fail(`the ${action.tool} gave no answer`)
      replace: fail(OUT_OF_BUDGET)
