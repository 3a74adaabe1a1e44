import { RequestContext } from "@mastra/core/request-context";
import type { PlaygroundContext } from "workshop/playground";
import { openRecords, type Records } from "../src/owners/records.ts";
import { OWNERS } from "../src/owners/sample-data.ts";
import { signIn } from "../src/owners/session.ts";

const NOBODY = "nobody";

export const owners = OWNERS.map(({ id, name }) => ({ id, label: name }));

export const ownersOrNobody = [...owners, { id: NOBODY, label: "Nobody" }];

export const ownerOf = ({ identity }: PlaygroundContext): string | undefined =>
  identity === NOBODY ? undefined : identity;

export function requestContextOf(context: PlaygroundContext): RequestContext {
  const ownerId = ownerOf(context);
  return ownerId ? signIn(ownerId) : new RequestContext();
}

export const openSampleRecords = (): Promise<Records> =>
  openRecords("file:records.db");
