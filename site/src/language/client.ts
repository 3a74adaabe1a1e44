import type { EditorState } from "@codemirror/state";
import { type Remote, wrap } from "comlink";
import { followImports } from "#engine/judging";
import { learnerFilesOver } from "../saves/files.ts";
import type { Bench } from "../workbench/bench.ts";
import { isTypeScript } from "./state.ts";
import type { Question, TypeService } from "./service.ts";

/** Asks about one file as `state` has it. There is no answer once the service has failed. */
export type Ask = <Answer>(
  state: EditorState,
  put: (service: Remote<TypeService>, question: Question) => Promise<Answer>,
) => Promise<Answer | undefined>;

async function questionAbout(bench: Bench, path: string, text: string): Promise<Question> {
  const learnerFiles = { ...bench.learnerFiles.peek(), [path]: text };
  const files = { ...learnerFiles, ...bench.courseFiles.peek() };
  const roots = bench.tabs.peek().filter((tab) => tab.startsWith("src/") && isTypeScript(tab));
  if (!followImports(files, [path]).incomplete.some((each) => each in learnerFiles)) {
    return { path, files, roots };
  }
  // The import may name a file of the course that this page has not loaded.
  const { starters, given, tests } = await bench.loadAll();
  return {
    path,
    roots,
    files: { ...learnerFilesOver(starters), ...given, ...tests, [path]: text },
  };
}

/** Starts the service. If it fails, it is stopped, and `onFailure` is called once. */
export function connect(bench: Bench, onFailure: () => void): (path: string) => Ask {
  const worker = new Worker(new URL("./types-worker.ts", import.meta.url), { type: "module" });
  const service = wrap<TypeService>(worker);
  let failed = false;

  function fail(): undefined {
    if (failed) return;
    failed = true;
    worker.terminate();
    onFailure();
  }
  worker.onerror = (event) => {
    event.preventDefault();
    fail();
  };

  return (path) => (state, put) =>
    questionAbout(bench, path, state.doc.toString())
      .then((question) => (failed ? undefined : put(service, question)))
      .catch(fail);
}
