import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Stage } from "../src/course/course.ts";
import { packageRoot } from "../src/course/package-root.ts";
import { timed, type Trial } from "./measure.ts";
import { editStage } from "./workspaces.ts";

export interface Started {
  child: ChildProcessWithoutNullStreams;
  /** Reads standard output up to the next line that matches. */
  printed(pattern: RegExp): Promise<string>;
}

const launcher = join(packageRoot, "bin/workshop.js");
const vitest = join(packageRoot, "node_modules/vitest/vitest.mjs");

/** A run that ends in another way than expected has measured nothing, and so is an error. */
async function timeNode(args: string[], cwd: string, exitCodes: number[]): Promise<number> {
  return timed(async () => {
    const child = spawn(process.execPath, args, { cwd, stdio: "ignore" });
    const [code] = await once(child, "close");
    if (!exitCodes.includes(code)) throw new Error(`${args.join(" ")} ended with ${code}.`);
  });
}

export function timeWorkshop(args: string[], exitCodes = [0]): Promise<number> {
  return timeNode([launcher, ...args], packageRoot, exitCodes);
}

export function timeVitest(workspace: string, args: string[], exitCodes = [0]): Promise<number> {
  return timeNode([vitest, "run", ...args], workspace, exitCodes);
}

/** The baseline for one stage. */
export function vitestOn(workspace: string, stage: Stage): Trial {
  return () => {
    editStage(workspace, stage);
    return timeVitest(workspace, [stage.testFile]);
  };
}

export function startWorkshop(args: string[]): Started {
  const child = spawn(process.execPath, [launcher, ...args]);
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  child.stderr.resume();
  const stop = (): boolean => child.kill();
  process.on("exit", stop);
  child.on("exit", () => process.off("exit", stop));
  return {
    child,
    async printed(pattern) {
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        if (pattern.test(line.value)) return line.value;
      }
      throw new Error(`workshop ${args[0]} ended before it printed ${pattern}.`);
    },
  };
}
