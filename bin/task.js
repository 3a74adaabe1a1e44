// Sets the project up, then runs one of its TypeScript scripts: `node bin/task.js scripts/test.ts`.
import { join } from "node:path";
import { root } from "../src/launcher/places.js";
import { handOver } from "../src/launcher/process.js";
import { preparedCourse, setUp } from "../src/launcher/set-up.js";

const [script, ...args] = process.argv.slice(2);
// The test command builds what each of its steps needs.
const needsNoBuild = ["scripts/test.ts", "scripts/schemas.ts"].includes(script);
const needsNoSite = ["scripts/mutate.ts", "scripts/leads.ts"].includes(script);
const node = setUp(needsNoBuild ? "packages" : needsNoSite ? "engine" : "site");
// A packed copy cannot make this for itself.
if (!needsNoBuild) preparedCourse(node);
if (script) handOver(node, [join(root, script), ...args]);
