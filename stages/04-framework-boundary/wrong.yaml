- name: hashes the plan with its keys in any order
  edits:
    - find: actions.map(({ tool, query }) => [tool, query]),
      replace: actions,
- name: joins the fields with commas
  edits:
    - find: JSON.stringify([
      replace: String([
- name: suspends without returning
  edits:
    - find: if (!resumeData) return suspend(approval);
      replace: |-
        if (!resumeData) await suspend(approval);
        resumeData ??= { ...approval, approved: true };
- name: throws on a wrong hash, which ends the run
  edits:
    - find: return suspend({ ...approval, problem });
      replace: throw new Error(problem);
- name: lets a rejection of any plan end the run
  edits:
    - find: if (!resumeData) return suspend(approval);
      replace: |-
        if (!resumeData) return suspend(approval);
                if (!resumeData.approved) return { status: "rejected" as const, trace: [] };
- name: takes any decision as a yes
  edits:
    - find: if (!resumeData.approved) {
      replace: if (false) {
    - find: "approved: resumeData?.approved"
      replace: "approved: true"
- name: keeps the pending hash in memory
  edits:
    - find: const executeStep = createStep({
      replace: |-
        const pending = new Map<string, string>();
          const executeStep = createStep({
    - find: if (!resumeData) return suspend(approval);
      replace: |-
        if (!resumeData) {
                  pending.set(runId, approval.planHash);
                  return suspend(approval);
                }
    - find: resumeData.planHash !== approval.planHash
      replace: resumeData.planHash !== pending.get(runId)
- name: makes a new key for each attempt
  edits:
    - find: "`${runId}:${approval.planHash}`"
      replace: "`${runId}:${Math.random()}`"
- name: uses the hash alone as the key
  edits:
    - find: "`${runId}:${approval.planHash}`"
      replace: approval.planHash
- name: overwrites a run whose id is taken
  edits:
    - find: if (await workflow.getWorkflowRunById(runId)) {
      replace: if (false) {
- name: creates the run before checking the ticket
  edits:
    - find: const ticket = parseTicket(raw);
      replace: ""
    - find: "inputData: ticket }"
      replace: "inputData: parseTicket(raw) }"
- name: forgets to commit
  edits:
    - find: .commit()
      replace: ""
- name: fills in the hash of a decision from the stored run
  edits:
    - find: "return run.resume({ resumeData: decision });"
      replace: |-
        const stored = await workflow.getWorkflowRunById(runId);
          const { suspendPayload } = stored?.steps?.execute as { suspendPayload: Approval };
          return run.resume({ resumeData: { ...decision, planHash: suspendPayload.planHash } });
- name: remembers in the module which runs it asked about
  edits:
    - find: const planStep = createStep({
      replace: |-
        const asked = new Set<string>();
        const planStep = createStep({
    - find: if (!resumeData) return suspend(approval);
      replace: |-
        if (!resumeData || !asked.has(runId)) {
                  asked.add(runId);
                  return suspend(approval);
                }
