import type { Library } from "../../oncall/runbooks/library.ts";
import type { ServiceTool } from "../../oncall/types.ts";

/** A tool that finds passages in the runbooks of the team that is asking. */
export function createSearchRunbooks(library: Library): ServiceTool {
  // TODO(task 3): make it with createTool. requireTeam is in
  // src/oncall/runbooks/session.ts.
  throw new Error("Not implemented: createSearchRunbooks");
}
