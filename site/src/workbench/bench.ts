import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Course, Files } from "#engine/course";
import type { SourceLocation } from "#engine/judging";
import type { StageData } from "#engine/build";
import { messageOf } from "../lib/words.ts";
import { learnerFilesOver } from "../saves/files.ts";
import type { Backup } from "../saves/format.ts";
import { progressOf } from "../saves/progress.ts";
import { noteTyping } from "../saves/safekeeping.ts";
import { saves } from "../saves/store.ts";

/** What has just happened. */
export interface Message {
  text: string;
  failed?: boolean;
  /** It is still going on. */
  pending?: boolean;
  undo?: Backup;
}

/** The whole that a workbench shows a part of: the course's workspace, or a project of one's own. */
export interface Whole {
  loadAll(): Promise<Pick<Course, "given" | "tests" | "starters">>;
  download(): Promise<void>;
}

/** The state of one stage's workbench. */
export interface Bench extends Whole {
  data: StageData;
  /** The files that the learner may change. */
  learnerFiles: ReadonlySignal<Files>;
  /** The learner's files that no stage owns. */
  helpers: ReadonlySignal<string[]>;
  /** The stage's given files and tests, and any others of the course that have been loaded. */
  courseFiles: Signal<Files>;
  tabs: ReadonlySignal<string[]>;
  openPath: ReadonlySignal<string>;
  /** The last request to move the cursor, which the editor carries out. */
  cursor: Signal<SourceLocation | undefined>;
  message: Signal<Message | undefined>;
  /** Counts the changes typed on this page. */
  edits: ReadonlySignal<number>;
  /** Whether tests are running. The runner sets it. */
  running: Signal<boolean>;
  textOf(path: string): string | undefined;
  isReadOnly(path: string): boolean;
  open(path: string): void;
  showLocation(location: SourceLocation): void;
  /** `typed` is how many characters went in. */
  edit(path: string, text: string, typed?: number): void;
  /** Does something that can fail, and shows why if it does. */
  attempt(action: () => Promise<void>): Promise<void>;
}

export function createBench(data: StageData, whole: Whole): Bench {
  const { stage, earlier, starters, starterHashes } = data;
  const courseFiles = signal({ ...data.given, ...data.tests });
  const learnerFiles = computed(() => learnerFilesOver(starters));
  const helpers = computed(() =>
    Object.keys(learnerFiles.value)
      .filter((path) => !(path in starterHashes || path in courseFiles.value))
      .sort(),
  );
  const textOf = (path: string): string | undefined =>
    courseFiles.value[path] ?? learnerFiles.value[path];

  const opened = signal<string[]>([]);
  const chosen = signal("");
  const tabs = computed(() => {
    const earlierFiles = earlier.flatMap(({ files }) => files).reverse();
    const paths = [...stage.files, ...helpers.value, ...stage.given, stage.testFile];
    return [...new Set([...paths, ...earlierFiles, ...opened.value])].filter(
      (path) => textOf(path) !== undefined,
    );
  });
  const cursor = signal<SourceLocation>();
  const message = signal<Message>();
  const edits = signal(0);

  function open(path: string): void {
    batch(() => {
      opened.value = [...new Set([...opened.value, path])];
      chosen.value = path;
    });
  }

  return {
    ...whole,
    data,
    learnerFiles,
    helpers,
    courseFiles,
    tabs,
    openPath: computed(() => tabs.value.find((path) => path === chosen.value) ?? tabs.value[0]!),
    cursor,
    message,
    edits,
    running: signal(false),
    textOf,
    isReadOnly: (path) => path in courseFiles.value,
    open,
    showLocation(location) {
      batch(() => {
        open(location.file);
        cursor.value = { ...location };
      });
    },
    edit(path, text, typed = 1) {
      const starter = saves.get("file", path)?.starter ?? starterHashes[path];
      // In one batch, so that whatever sees the new text can tell that it was typed here.
      batch(() => {
        saves.set("file", path, { text, starter });
        if (!progressOf(stage.id))
          saves.set("progress", stage.id, { state: "started", at: Date.now() });
        edits.value++;
        noteTyping(typed);
      });
    },
    attempt: (action) =>
      action().catch((error: unknown) => {
        message.value = { text: messageOf(error), failed: true };
      }),
  };
}
