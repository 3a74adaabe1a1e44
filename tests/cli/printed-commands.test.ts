// Every command that a README, doc, lesson, slide, page or message prints works where its reader
// stands. All are checked, and one of each form is run, unless `notRunHere` gives a reason.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { installPackages } from "../integration/support/workspace.ts";
import { bareEnv, withoutVitest } from "../support/environment.ts";
import { scratchFolders } from "../support/hand-ins.ts";
import { checkCommand, checkName } from "./printed/check.ts";
import { findPrinted, type Printed, workspace } from "./printed/find.ts";
import { furnish, writeQuickCourse } from "./printed/places.ts";

const notRunHere: [RegExp, reason: string][] = [
  [/^npm (install|ci|pack)\b/, "needs a registry; the release and integration steps install"],
  [/\bferry-desk\b(?<!new \S+)|^cp \.env|src\/ferry\/live/, "is a step on the way to a real model"],
  [/ --stage 1-11\b/, "needs the real course, on which certificates.test.ts runs it"],
  [/^docker /, "needs Docker"],
  [/ --(share-model|model-file|models)\b/, "needs the reader's own model or model server"],
  [/^npm (start|test|run (test:\w+|bench|mutate|leads))\b/, "takes minutes"],
  [/^npm run (record|schemas|pin)\b/, "rewrites the project's own files"],
  [/workshop\.js (build|slides|check)\b/, "takes minutes; the browser and course steps run it"],
  [/^npx vitest( run)?( --project.*)?$/, "runs whole suites, as the course step does"],
  [
    /^npm run (dev|evals|team:eval|typecheck|import:crash|ship:(build|start|cron))$/,
    "is slow; other steps run it",
  ],
  [/^node (lessons\/try\/|workshop\/commands\/ship-mcp)/, "the integration step runs it"],
];

/** What a reader would put in place of a placeholder. ORDER_ID is read from the earlier output. */
const values: [RegExp, string][] = [
  [/\b(PATH|HAND-IN)\b(?!S)/, "hand-ins/zoe.zip"],
  [/\bHAND-INS\b/, "hand-ins"],
  [/\b(DIR|MARKS|FOLDER)\b/, "new-folder"],
  [/\bURL\b/, "../remote"],
  [/"<workspace>"/, "../my-work"],
  [/\bN\b|<(stage|stage\.number|report\.seed|ranges)>/g, "4"],
  [/\bAPPROVAL_FILE\b|"<file>"/, "out/tickets/approval.json"],
  [/\bMESSAGE\b/, "Update the workshop label"],
  [/\bOWNER\b/, "priya"],
  [/\bSERVICE UNIT \[YYYY-MM-DD\]/, "lock-change lantern-1"],
  [/(?<=approve)\|reject|[[\]]/g, ""],
];

const shard = (n: number) =>
  `node bin/workshop.js cohort submissions.zip --roster gradebook.csv --out shard-${n} --shard ${n}/2`;

/** What the reader has been told to run first. */
const runsAfter: [RegExp, string[]][] = [
  [/ticket:(approve|reject)/, ['npm run ticket:start -- "Update the workshop label"']],
  [/ORDER_ID/, ["npm run ship:orders -- priya order lock-change lantern-1"]],
  [/--restore/, ["npm run catch-up 4"]],
  [/ merge /, [shard(1), shard(2)]],
];

/** Within a sentence, these name a command, and nobody is asked to type them. */
const name =
  /^(workshop [a-z-]+( --[a-z]+)*|npm run (meme|ticket:\w+|ship:orders)|npx (workshop|mastra)|node bin\/workshop\.js)$/;
const isName = ({ command, inSentence }: Printed) => inSentence && name.test(command);

const found = findPrinted();
const commands = found
  .filter((printed) => !isName(printed))
  .map((printed) => ({
    ...printed,
    command: values.reduce((text, [from, to]) => text.replace(from, to), printed.command),
  }));

/** Commands that differ only in a number, a stage or quoted words have one form. */
const formOf = (command: string) => command.replace(/"\w[^"]*"|\b\d+(-[a-z-]*)?(?= |$)/g, "_");
const earlierOf = (command: string) => runsAfter.find(([it]) => it.test(command))?.[1] ?? [];
const runAsEarlier = commands.flatMap(({ command }) => earlierOf(command)).map(formOf);
const toRun = [...Map.groupBy(commands, ({ command }) => formOf(command))]
  .filter(([form]) => !runAsEarlier.includes(form))
  .map(([, alike]) => alike.toSorted((a, b) => a.command.localeCompare(b.command))[0])
  .filter(({ command }) => !notRunHere.some(([it]) => it.test(command)));

const scratch = scratchFolders();
const offline = { LIVE_MODEL: "false", LIVE_IMGFLIP: "false", npm_config_offline: "true" };
const env = { ...withoutVitest, ...bareEnv, ...offline, XDG_CACHE_HOME: scratch() };
const nextMonth = new Date(Date.now() + 30 * 86_400_000).toISOString().slice(0, 10);

/** Runs a command in a shell, answering it as a reader would. A server counts once it is up. */
function run(command: string, cwd: string) {
  const isServer = / serve\b/.test(command);
  // Without a shell around it, a signal reaches the server itself.
  const child = isServer
    ? spawn(process.execPath, command.split(" ").slice(1), { cwd, env })
    : spawn(command, { cwd, env, shell: true });
  onTestFinished(() => void child.kill());
  if (command.includes("ship:orders")) child.stdin.end(`${nextMonth}\n`);
  return new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
    const output = { stdout: "", stderr: "" };
    child.stderr.on("data", (text) => (output.stderr += text));
    child.stdout.on("data", (text) => {
      output.stdout += text;
      if (isServer && output.stdout.includes("Ctrl+C")) resolve({ ...output, code: 0 });
      if (/^verdict /m.test(output.stdout) && child.stdin.writable) child.stdin.end("q");
    });
    child.on("close", (code) => resolve({ ...output, code }));
  });
}

describe("what is printed", () => {
  it("is found in every kind of place", () => {
    const files = new Set(found.map(({ file }) => file));
    for (const file of [
      "README.md",
      "docs/grading.md",
      "slides/trust.md",
      "slides/theme/layouts/exercise.vue",
      "site/src/pages/instructors.mdx",
      "site/src/room/board/Board.tsx",
      "src/doctor/toolchain.ts",
      "(workspace)/README.md",
      "(workspace)/lessons/01-contracts.md",
      "(workspace)/workshop/commands/ticket-approval.ts",
    ]) {
      expect(files).toContain(file);
    }
  });

  it("has no excuse that nothing needs", () => {
    const unused = notRunHere.filter(([it]) => !commands.some(({ command }) => it.test(command)));
    expect(unused).toEqual([]);
  });

  it.each([...new Set(found.map(({ file }) => file))])(
    "exists, for any shell: %s",
    async (file) => {
      const here = (printed: Printed) => printed.file === file;
      for (const { command } of found.filter(here).filter(isName)) checkName(command);
      for (const printed of commands.filter(here)) {
        const fault = await checkCommand(printed).catch(({ message }) => message);
        expect.soft(fault, `${printed.command} (in the ${printed.place})`).toBeUndefined();
      }
    },
  );
});

describe("runs", () => {
  const finished = installPackages(scratch(workspace));
  const quick = writeQuickCourse(scratch());
  const isTheEngines = /^(git|cd) |workshop\.js|^npm run (watch|hint|catch-up|grade|doctor)\b/;

  it.each(toRun.map((it) => [it.command, it.file, it.place]))(
    "%s (%s)",
    async (command, _, place) => {
      let [cwd, suffix] = [finished, ""];
      if (isTheEngines.test(command)) {
        const folders = furnish(scratch(), quick, command);
        // Whatever else their paragraph speaks of, it says to run these in the clone.
        const isInClone = / (init|update|serve) /.test(command) || place === "clone";
        cwd = isInClone && !command.startsWith("git push") ? folders.clone : folders.workspace;
        if (cwd === folders.clone && command.startsWith("node")) suffix = ` --course ${quick.root}`;
        // The `cli` step builds no site, and the usual port may be taken.
        if (/ serve\b/.test(command)) suffix = ` --site ${join("..", "my-site")} --port 0`;
      }

      let orderId = "";
      for (const step of [...earlierOf(command), command]) {
        const { code, stdout, stderr } = await run(step.replace("ORDER_ID", orderId) + suffix, cwd);
        const reportsFailures = code === 1 && /stages? complete/.test(stdout);
        expect(reportsFailures ? 0 : code, `${step}\n${stdout}\n${stderr}`).toBe(0);
        orderId = /^(\S+) awaiting/m.exec(stdout)?.[1] ?? "";
      }
    },
  );
});
