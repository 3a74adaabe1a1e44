import type { Action, Collector, Suite, Test } from "./suite.ts";

export interface SuiteObserver {
  /** Calls a test's body or a hook, and may give up waiting for it. */
  perform(action: Action): unknown;
  onStart(test: Test): void;
  /** `errors` is empty when the test passed. Return false to end the run. */
  onEnd(test: Test, errors: unknown[]): boolean;
}

/** Runs the tests in source order. Throws what an `afterAll` hook throws. */
export async function runSuite(collector: Collector, observer: SuiteObserver): Promise<void> {
  let running = true;

  /** Runs every action, in order, and gathers what they throw. */
  async function runAll(actions: Action[]): Promise<unknown[]> {
    const errors: unknown[] = [];
    for (const action of actions) {
      try {
        await observer.perform(action);
      } catch (error) {
        errors.push(error);
      }
    }
    return errors;
  }

  /** Runs set-up hooks until one throws. As in Vitest, a function that one returns tidies up. */
  async function setUp(hooks: Action[], tidyUps: Action[]): Promise<unknown[]> {
    try {
      for (const hook of hooks) {
        const result = await observer.perform(hook);
        if (typeof result === "function") tidyUps.unshift(result as Action);
      }
      return [];
    } catch (error) {
      return [error];
    }
  }

  async function runTest(test: Test, suites: Suite[]): Promise<unknown[]> {
    const tidyUps: Action[] = [];
    const errors = await setUp(
      suites.flatMap(({ hooks }) => hooks.beforeEach),
      tidyUps,
    );
    if (errors.length === 0) errors.push(...(await runAll([test.body])));
    const after = suites.flatMap(({ hooks }) => hooks.afterEach).reverse();
    errors.push(
      ...(await runAll([...after, ...tidyUps, ...collector.cleanUps.splice(0).reverse()])),
    );
    return errors;
  }

  async function visit(suite: Suite, outer: Suite[], outerErrors: unknown[]): Promise<void> {
    const suites = [...outer, suite];
    const tidyUps: Action[] = [];
    const skipped = outerErrors.length > 0;
    const errors = skipped ? outerErrors : await setUp(suite.hooks.beforeAll, tidyUps);
    for (const child of suite.children) {
      if (!running) return;
      if ("children" in child) {
        await visit(child, suites, errors);
      } else {
        observer.onStart(child);
        running = observer.onEnd(child, errors.length > 0 ? errors : await runTest(child, suites));
      }
    }
    if (skipped) return;
    const lateErrors = await runAll([...suite.hooks.afterAll.toReversed(), ...tidyUps]);
    // After a failed set-up, a failed tear-down only repeats the news.
    if (lateErrors.length > 0 && errors.length === 0) throw lateErrors[0];
  }

  await visit(collector.root, [], []);
}
