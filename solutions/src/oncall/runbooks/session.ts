import { RequestContext } from "@mastra/core/request-context";

export const TEAM_KEY = "team";

/** The context for one request. A real server calls this after the sign-in. */
export function onCallFor(team: string): RequestContext {
  const requestContext = new RequestContext();
  requestContext.set(TEAM_KEY, team);
  return requestContext;
}

/** The team that is asking. Throws when the context names none. */
export function requireTeam(requestContext: RequestContext): string {
  const team = requestContext.get(TEAM_KEY);
  if (typeof team !== "string" || team.trim() === "") {
    throw new Error(`Put a "${TEAM_KEY}" in the request context.`);
  }
  return team;
}
