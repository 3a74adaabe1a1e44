import type { Fleet } from "../../oncall/fleet.ts";
import type { ServiceTool } from "../../oncall/types.ts";

/** A tool that takes `{ service }`, and gives the model that service's log. */
export function createReadLogs(fleet: Fleet): ServiceTool {
  // TODO(task 1): describe the tool, name the services, and read the log.
  throw new Error("Not implemented: createReadLogs");
}
