import {
  type ChildProcessWithoutNullStreams,
  spawn,
  type SpawnOptionsWithoutStdio,
} from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { packageRoot } from "../../src/course/package-root.ts";

export interface Started {
  child: ChildProcessWithoutNullStreams;
  /** Reads standard output up to the next line that matches. */
  printed(pattern: RegExp): Promise<string>;
}

export const launcher = join(packageRoot, "bin/workshop.js");

export function startWorkshop(args: string[], settings: NodeJS.ProcessEnv = {}): Started {
  return startNode([launcher, ...args], { env: { ...process.env, ...settings } });
}

export function startNode(args: string[], options: SpawnOptionsWithoutStdio): Started {
  const child = spawn(process.execPath, args, options);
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
      throw new Error(`${args.join(" ")} ended before it printed ${pattern}.`);
    },
  };
}
