// Stage 12's script, where each command is a process of its own.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { loadCourse } from "../../src/course/load.ts";
import { packageRoot } from "../../src/course/package-root.ts";
import { lessonFiles } from "../../src/workspace/lessons/files.ts";
import { scratchFolders } from "../support/hand-ins.ts";
import { bareEnv } from "../support/environment.ts";
import { installWorkspace } from "./support/workspace.ts";

const cwd = installWorkspace(scratchFolders()(lessonFiles(packageRoot, loadCourse(packageRoot))));

async function say(words) {
  const args = ["lessons/try/12-tool-approval.ts", words];
  return (await promisify(execFile)(process.execPath, args, { cwd, env: bareEnv })).stdout;
}

it.each([
  ["a tool", "Restart checkout", "[ 'checkout' ]"],
  ["a workflow", "Restart search and checkout", "[ 'search', 'checkout' ]"],
])("approves %s in a later process, and leaves nothing waiting", async (_, message, restarted) => {
  const asked = await say(message);
  expect(asked).toContain("Status: waiting\nRestarted by this process: []\nWaiting for approve");

  const approved = await say("approve");
  expect(approved).toContain(`Status: answered\nRestarted by this process: ${restarted}`);
  expect(approved).not.toContain("Waiting");
});
