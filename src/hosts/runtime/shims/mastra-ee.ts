// Stands in for Mastra's ee/ folders, and offers none of their features. Mastra calls these only
// when a server has an `fga` provider. They throw, so that no permission check passes unmade.
function leftOut(): never {
  throw new Error(
    "Fine-grained authorization (`server.fga`) is part of Mastra's Enterprise Edition, whose " +
      "licence keeps it out of this runner. Remove `fga`, or run the code with Node.",
  );
}

export {
  leftOut as FGADeniedError,
  leftOut as getAgentFGAResourceId,
  leftOut as getAgentToolFGAResourceId,
  leftOut as getMCPToolFGAResourceId,
  leftOut as getStandaloneToolFGAResourceId,
  leftOut as getWorkflowFGAResourceId,
  leftOut as requireFGA,
};

/** Mastra reads names from this with or without a provider, and hands them only to the above. */
export const MastraFGAPermissions = {};
