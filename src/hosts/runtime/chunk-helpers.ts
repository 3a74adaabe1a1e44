// What scripts/build-runtime.ts makes every chunk call.
export { holdFrame } from "../../harness/async-context.ts";
export { download } from "../../harness/waits.ts";
