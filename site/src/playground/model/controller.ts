import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Files } from "#engine/course";
import {
  type Action,
  callService,
  createAllowance,
  type Form,
  type Outcome,
  type Outline,
  publicSettings,
  signedIn,
  type Values,
  type ViewState,
} from "#engine/playground";
import type { Failure } from "#engine/judging";
import type { PlaygroundProps } from "../../workbench/playground-props.ts";
import { messageOf } from "../../lib/words.ts";
import { formFor, valuesOf } from "./forms.ts";
import { keptIdentity } from "./identity.ts";
import { createQuestions, type OpenQuestion } from "./questions.ts";
import { createRunner, type Runner } from "./runner.ts";
import { callSource, type Choice } from "./sources.ts";
import { openShelf } from "./storage.ts";

const outputLimit = 20_000;
const inputLimit = 20_000;

/** A gap this short between two live calls is part of the same wait. */
const betweenCallsMs = 1000;

function refusalOf(action: Action): string | undefined {
  if (action.type === "say" && !action.text.trim()) return "Type a message first.";
  const typed = action.type === "submit" ? Object.values(action.values) : [];
  if (action.type === "say") typed.push(action.text);
  if (typed.every(({ length }) => length <= inputLimit)) return undefined;
  return `That is too long to try here. Keep it to ${inputLimit.toLocaleString("en")} characters.`;
}

/** A save makes a new set of files, even when no text has changed. */
const differ = (now: Files, before: Files): boolean =>
  Object.keys({ ...now, ...before }).some((path) => now[path] !== before[path]);

export interface Problem extends Failure {
  /** What the code was doing. Absent if no code ran. */
  during?: Action["type"];
}

export interface Controller extends Pick<Runner, "waiting" | "canUndoClear" | "crash" | "abort"> {
  outline: ReadonlySignal<Outline | undefined>;
  view: ReadonlySignal<number>;
  /** What the open view shows. */
  state: ReadonlySignal<ViewState>;
  /** The open view's form, as whoever is signed in sees it, and what its fields hold. */
  form: ReadonlySignal<Form | undefined>;
  values: ReadonlySignal<Values>;
  identity: ReadonlySignal<string>;
  /** The only place where a key is kept. */
  live: ReadonlySignal<Choice[]>;
  doing: ReadonlySignal<Action["type"] | undefined>;
  /** Nothing is in progress, or waiting its turn. */
  idle: ReadonlySignal<boolean>;
  /** Something other than loading is in progress, or waiting its turn. */
  busy: ReadonlySignal<boolean>;
  /** The worker has begun to run code for what is in progress. */
  pulsing: ReadonlySignal<boolean>;
  /** The wait is for a live service, and not for the learner's code. */
  calling: ReadonlySignal<boolean>;
  /** The code has been edited since it last ran here. */
  edited: ReadonlySignal<boolean>;
  /** What is on show was read from storage, and has not just run. */
  recalled: ReadonlySignal<boolean>;
  problem: ReadonlySignal<Problem | undefined>;
  output: ReadonlySignal<string>;
  question: ReadonlySignal<OpenQuestion | undefined>;
  /** Resolves once it is over, or has been turned down. */
  act(action: Action): Promise<void>;
  /** Shows the same run or thread again, with the code as it is now. */
  reload(): void;
  fill(values: Values): void;
  /** Takes down a problem with what was typed, now that something else is. */
  dismiss(): void;
  showView(view: number): void;
  signIn(identity: string): void;
  setLive(choices: Choice[]): void;
  stop(): void;
  clear(): Promise<void>;
  undoClear(): Promise<void>;
}

export function createController(props: PlaygroundProps): Controller {
  const { courseId, stage, files, runtimeUrl } = props;
  const outline = signal<Outline>();
  const view = signal(0);
  const states: Signal<Record<number, ViewState>> = signal({});
  const typed: Signal<Record<number, Values>> = signal({});
  const chosen = keptIdentity(courseId, stage.id);
  const identity = computed(() => signedIn(outline.value, chosen.value));
  const live = signal<Choice[]>([]);
  const doing = signal<Action["type"]>();
  const busy = signal(false);
  const pulsing = signal(false);
  const openCalls = signal(0);
  const lastRun = signal<Files>(files.peek());
  const problem = signal<Problem>();
  const recalled = signal(true);
  const output = signal("");
  const { ask, ...questions } = createQuestions();
  const state = computed(() => states.value[view.value] ?? {});
  const form = computed(() => {
    const declared = outline.value?.views[view.value]?.form;
    return declared && formFor(declared, identity.value);
  });

  let queue = Promise.resolve();
  const queued = signal(0);
  function enqueue(job: () => Promise<void>): Promise<void> {
    queued.value++;
    return (queue = queue.then(job).finally(() => queued.value--));
  }

  /** Goes up when all that is queued should be dropped. */
  let epoch = 0;
  let acting = 0;
  const replace = (next: ViewState): void => {
    states.value = { ...states.value, [acting]: next };
  };

  /** Edits can add and remove a project's views. The open one is followed by its title. */
  function takeOutline(next: Outline): void {
    const [before = [], now = []] = [outline.value, next].map((it) =>
      it?.views.map(({ title }) => title),
    );
    batch(() => {
      outline.value = next;
      if (before.length === 0 || before.join("\n") === now.join("\n")) return;
      const from = acting;
      acting = now.indexOf(before[from] ?? "");
      states.value = { [acting]: states.value[from] ?? {} };
      typed.value = { [acting]: typed.value[from] ?? {} };
      view.value = Math.max(acting, 0);
    });
  }

  let allowCall = createAllowance(ask);
  const shelf = openShelf(courseId, stage.id);
  const runner = createRunner(`${runtimeUrl}playground.js`, shelf, {
    onPulse: () => void (pulsing.value = true),
    onOutline: takeOutline,
    onUpdate: (update) => replace({ ...states.value[acting], ...update }),
    onOutput: (text) => void (output.value = (output.value + text).slice(0, outputLimit)),
    onCall(ended) {
      openCalls.value++;
      void ended.then(() => setTimeout(() => openCalls.value--, betweenCallsMs));
    },
    async onRequest(request, signal) {
      const answer = callSource(live.value, request, signal);
      if (answer) return answer;
      await allowCall();
      const keyed = live.value.filter(({ picked }) => !picked);
      return callService(keyed, request, {
        ask,
        fetch: (url, init) => fetch(url, { ...init, signal }),
      });
    },
  });

  async function perform(action: Action, index: number): Promise<void> {
    const before = states.value[(acting = index)] ?? {};
    batch(() => {
      [doing.value, problem.value, output.value] = [action.type, undefined, ""];
      [lastRun.value, pulsing.value] = [files.value, false];
      recalled.value = action.type === "load";
    });
    allowCall = createAllowance(ask);
    const code = {
      files: files.value,
      learnerPaths: Object.keys(files.value).filter((path) => path.startsWith("src/")),
      settings: publicSettings(live.value),
    };
    // A message goes to the thread on show when its turn comes, which a load may have changed.
    const addressed =
      action.type === "say" || action.type === "answer"
        ? { ...action, threadId: before.threadId }
        : action;
    const task = { type: "act", action: addressed, identity: chosen.value } as const;
    const { failure, dead } = await runner.run(code, task, () => acting);

    questions.declineAll();
    // The view has gone, so nothing was done.
    if (acting < 0) return perform({ type: "load" }, 0);
    if (dead && !failure) {
      // A crash. A new worker shows what storage still knows of the run.
      return perform({ type: "load", id: states.value[acting]?.run?.id }, acting);
    }
    batch(() => {
      if (dead) replace(before);
      [doing.value, problem.value] = [undefined, failure && { ...failure, during: action.type }];
    });
  }

  async function act(action: Action): Promise<void> {
    const [index, queuedIn, moves] = [view.value, epoch, action.type !== "load"];
    if (busy.value) return;
    const refusal = refusalOf(action);
    if (refusal) return void (problem.value = { message: refusal });
    busy.value = moves;
    return enqueue(async () => {
      if (queuedIn === epoch) await perform(action, index);
      if (moves) busy.value = false;
    });
  }

  /** Waits for what is in progress, so that none of its updates lands after the change. */
  function startAfresh(change?: () => Promise<Outcome>): Promise<void> {
    return enqueue(async () => {
      const failure = await change?.().then(
        (outcome) => outcome.failure,
        (error: unknown) => ({ message: `The browser would not do that. ${messageOf(error)}` }),
      );
      if (failure) return void (problem.value = failure);
      states.value = {};
      await perform({ type: "load" }, view.value);
    });
  }

  const sameAgain = (): Action => ({
    type: "load",
    id: state.value.run?.id ?? state.value.threadId,
  });
  const reload = (): void => void act(sameAgain());

  async function followOtherTabs(): Promise<void> {
    if (await runner.isBehind()) await perform(sameAgain(), view.value);
  }
  shelf.watch(() => void enqueue(followOtherTabs));

  function dismiss(): void {
    if (problem.value?.during !== "load") problem.value = undefined;
  }

  function stop(): void {
    epoch++;
    runner.stop(busy.value ? "Stopped. Nothing from that run was stored." : undefined);
  }

  return {
    ...{ outline, view, state, identity, live, doing, busy, problem, output, act, reload, stop },
    edited: computed(() => differ(files.value, lastRun.value)),
    calling: computed(() => openCalls.value > 0),
    question: questions.first,
    ...{ form, pulsing, recalled, dismiss },
    values: computed(() => valuesOf(form.value, typed.value[view.value])),
    idle: computed(() => queued.value === 0),
    waiting: runner.waiting,
    canUndoClear: runner.canUndoClear,
    crash: runner.crash,
    abort: runner.abort,
    fill(values) {
      typed.value = { ...typed.value, [view.value]: { ...typed.value[view.value], ...values } };
      dismiss();
    },
    showView(index) {
      if (busy.value) return;
      view.value = index;
      reload();
    },
    signIn(next) {
      // The last one's data goes at once, though a load may still be on its way.
      batch(() => void ([chosen.value, states.value] = [next, {}]));
      void startAfresh();
    },
    setLive(choices) {
      live.value = choices;
      reload();
    },
    clear() {
      stop();
      return startAfresh(runner.clear);
    },
    undoClear: () => startAfresh(runner.undoClear),
  };
}
