import { RequestContext } from "@mastra/core/request-context";

/** The key under which a request context names the signed-in owner. */
export const OWNER_KEY = "ownerId";

/**
 * The context for one request. A real server calls this after it has checked
 * a cookie or a token, and never with an id taken from a message.
 */
export function signIn(ownerId: string): RequestContext {
  const requestContext = new RequestContext();
  requestContext.set(OWNER_KEY, ownerId);
  return requestContext;
}
