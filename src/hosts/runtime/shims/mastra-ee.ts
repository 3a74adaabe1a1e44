// Stands in for Mastra's ee/ folders, and offers none of their features. Mastra calls these only
// when it is given `fga` or `identity`. They throw, so that no permission check passes unmade.
function leftOut(): never {
  throw new Error(
    "`server.fga` and `identity` are part of Mastra's Enterprise Edition, whose licence keeps " +
      "them out of this runner. Remove the option, or run the code with Node.",
  );
}

export {
  leftOut as assertAgentIdentityLicensed,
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
