// A step is one call to a model, so all three numbers count the same thing.

/** The most steps that the lead takes for one question. */
export const LEAD_STEPS = 4;

/** The most steps that a sub-agent takes each time that it is asked. */
export const DELEGATION_STEPS = 3;

/** The most that the whole team spends on one question: the lead, and two delegations. */
export const TEAM_BUDGET = 10;
