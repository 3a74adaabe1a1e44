import { emitKeypressEvents, type Key } from "node:readline";
import { findStage, workspaceFiles } from "../../course/course.ts";
import { UserError } from "../../course/user-error.ts";
import { blockerText } from "../../grading/formats/advice-text.ts";
import type { TextOptions } from "../../grading/formats/text-options.ts";
import { hintsText } from "../hint-text.ts";
import { firstFailingTask, revealHint } from "../hints.ts";
import { watchSources } from "./file-watcher.ts";
import { createWatchLoop, type WatchLoopOptions, type WatchVerdict } from "./loop.ts";
import { stageList, type WatchView } from "./screen.ts";
import { startTypeChecker } from "./type-checker.ts";

export interface WatchOptions extends WatchLoopOptions {
  courseRoot: string;
  view: WatchView;
  style: TextOptions;
  poll?: boolean;
  types: boolean;
}

/** Reads single keys until the function that it returns is called. */
function readKeys(onKey: (key: Key) => void): () => void {
  const { stdin } = process;
  emitKeypressEvents(stdin);
  if (stdin.isTTY) stdin.setRawMode(true);
  stdin.on("keypress", (_text, key: Key) => onKey(key));
  return () => {
    if (stdin.isTTY) stdin.setRawMode(false);
    stdin.destroy();
  };
}

/** Grades on every save, until the learner quits. */
export async function watchWorkspace(options: WatchOptions): Promise<void> {
  const { course, courseRoot, root, view } = options;
  const { promise: ended, resolve: quit, reject: fail } = Promise.withResolvers<void>();
  const lostTypes =
    'The type checker stopped. Tests still run; for types, run "npm run typecheck" in the workspace.';
  const checker = options.types ? startTypeChecker(() => view.show(lostTypes)) : undefined;
  let latest: WatchVerdict | undefined;

  const loop = createWatchLoop(options, {
    ...view,
    onRunning(stage) {
      latest = undefined;
      view.onRunning(stage);
    },
    onVerdict(verdict) {
      latest = verdict;
      view.onVerdict(verdict);
      if (verdict.next) return;
      checker?.check(workspaceFiles(course, verdict.files), verdict.stage.files, (errors) => {
        if (latest === verdict) view.onTypes(errors);
      });
    },
    onBlocked(verdict) {
      if (latest) latest.report = verdict.report;
      view.onBlocked(verdict);
    },
  });
  const look = (force?: boolean): void => void loop.look(force).catch(fail);

  function hint(): string {
    if (!latest) return "The tests are still running. Ask again in a moment.";
    if (latest.report.status === "passed") return "Every test passes, so there is nothing to hint.";
    const { blockedBy } = latest.report;
    const stage = blockedBy ? findStage(course, blockedBy.id) : latest.stage;
    const report = loop.reports.get(stage.id);
    try {
      const hints = revealHint(courseRoot, root, stage, report ? firstFailingTask(report) : 1);
      const blocks = [blockerText(latest.report, options.style), hintsText(hints, "Press h again")];
      return blocks.filter(Boolean).join("\n\n");
    } catch (error) {
      return (error as Error).message;
    }
  }

  const unwatchable = ({ message }: Error): void =>
    fail(new UserError(`The files cannot be watched (${message}). Add --poll.`));
  const watching = watchSources(root, options, look, unwatchable);
  void watching.then(() => look());
  const stopKeys = readKeys(({ name, ctrl }) => {
    if (name === "q" || (ctrl && (name === "c" || name === "d"))) quit();
    else if (name === "h") view.show(hint());
    else if (name === "r") look(true);
    else if (name === "l") view.show(stageList(course, loop.reports));
    else view.show("");
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => quit());

  try {
    await ended;
  } finally {
    loop.stop();
    stopKeys();
    checker?.close();
    view.close();
    await watching.then((stop) => stop());
  }
}
