import type { Fleet } from "../../oncall/fleet.ts";
import type { ServiceTool } from "../../oncall/types.ts";

/** A tool that takes `{ service }`, and restarts it once a person has approved. */
export function createRestartService(fleet: Fleet): ServiceTool {
  // TODO(task 1): describe the tool, name the services, and require approval.
  throw new Error("Not implemented: createRestartService");
}
