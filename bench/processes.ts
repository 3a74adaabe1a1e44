import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { launcher } from "../scripts/drive/workshop.ts";
import type { Stage } from "../src/course/course.ts";
import { packageRoot } from "../src/course/package-root.ts";
import { timed, type Trial } from "./measure.ts";
import { editStage } from "./workspaces.ts";

export const vitest = join(packageRoot, "node_modules/vitest/vitest.mjs");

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
