import { readFileSync } from "node:fs";
import { join } from "node:path";
import { npmHasInstalled } from "./installed.js";
import { findNode } from "./node.js";
import { isCheckout, root } from "./places.js";
import { attempt, attemptNpm, putOnPath } from "./process.js";
import { refresh, stateOf } from "./stale.js";

const engineInputs = ["package-lock.json", "src", "scripts", "bin"];
const courseInputs = ["course.json", "stages", "solutions", "tests/stages"];

/**
 * Gets whatever is missing or stale, and returns the path of the Node to go on with.
 * @param {"packages" | "engine" | "site"} need Each includes those before it.
 */
export function setUp(need) {
  const node = findNode();
  if (node !== process.execPath) putOnPath(node);
  if (!isCheckout) return node;

  refresh({
    doing: "Installing packages (about a minute)",
    stamp: "node_modules/.installed",
    inputs: readFileSync(join(root, "package-lock.json")),
    // On an older Node, npm leaves out native parts that the newer one needs.
    isDone: () => node === process.execPath && npmHasInstalled(),
    run: () => attemptNpm(node, ["ci", "--ignore-scripts", "--include=dev", "--no-dry-run"]),
  });
  if (need === "packages") return node;

  const engine = stateOf(engineInputs);
  refresh({
    doing: "Building the test runner and the command line",
    stamp: "dist/engine.stamp",
    output: "dist/cli/main.js",
    inputs: engine,
    run: () => attempt(node, ["scripts/build-engine.ts"]),
  });
  if (need === "site") {
    const key = process.env.WEBCONTAINER_API_KEY || "";
    refresh({
      doing: "Building the site",
      stamp: "dist/site.stamp",
      output: "dist/site/index.html",
      inputs: engine + stateOf([...courseInputs, "site", "slides", "media", "templates"]) + key,
      run: () => attempt(node, ["dist/cli/main.js", "build"]),
    });
  }
  return node;
}

/** The course with its tests compiled, as JSON. Grading asks while its first sandbox is starting. */
export function preparedCourse(node) {
  const output = "dist/cli/prepared-course.json";
  if (isCheckout) {
    refresh({
      doing: "Compiling the course's tests",
      stamp: "dist/course.stamp",
      output,
      inputs: stateOf(courseInputs),
      run: () => attempt(node, ["scripts/prepare-course.ts"]),
    });
  }
  return readFileSync(join(root, output), "utf8");
}
