/** What can cut a run short by the code's own doing. */
export const limitCauses = ["loop", "waiting", "time", "memory"] as const;

/** What can cut it short from outside. The report is then `interrupted`. */
export const outsideCauses = ["stopped", "killed", "overloaded", "download"] as const;

export type Cause = (typeof limitCauses | typeof outsideCauses)[number];

export const isOutsideCause = (cause: Cause | undefined): boolean =>
  outsideCauses.some((outside) => outside === cause);
