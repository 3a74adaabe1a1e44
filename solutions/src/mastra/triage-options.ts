import { createTrackerStandIn } from "#workshop/stand-ins/tracker.ts";
import type { TriageOptions } from "../oncall/triage-types.ts";
import { fleet, services } from "./resources.ts";
import { connectTracker } from "./tools/tracker.ts";

/** What stage 14's agent works with in Studio: a pretend fleet and tracker. */
export const triageOptions = (): TriageOptions => ({
  model: services.models.strong,
  fleet,
  tracker: connectTracker(createTrackerStandIn()),
});
