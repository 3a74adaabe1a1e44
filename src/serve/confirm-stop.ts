import colours from "picocolors";
import { downloadFirst } from "./banner.ts";
import type { CourseServer } from "./server.ts";

/** npm and the launcher each pass a Ctrl+C on, so one press can arrive several times. */
const echoMs = 1000;
/** A later press is a new attempt to stop, and is warned again. */
const warningLastsMs = 60_000;

/** While learners are in the room, the first Ctrl+C warns, and the second stops. */
export function confirmStop({ headcount }: Pick<CourseServer, "headcount">): void {
  let warnedAt = -Infinity;
  process.on("SIGINT", () => {
    const sinceMs = performance.now() - warnedAt;
    if (sinceMs < echoMs) return;
    const count = headcount();
    if (count === 0 || sinceMs < warningLastsMs) process.exit(130);
    warnedAt = performance.now();
    const heading = `Still serving: ${count} ${count === 1 ? "learner is" : "learners are"} in the room.`;
    console.log(["", colours.bold(heading), ...downloadFirst].join("\n"));
    setTimeout(() => console.log("Press Ctrl+C again to stop."), echoMs);
  });
}
