import {
  bindToFrame,
  currentFrame,
  enterFrame,
  runInFrame,
} from "../../../harness/async-context.ts";

type Action<Result> = (...args: unknown[]) => Result;

export class AsyncLocalStorage<Store> {
  static bind = bindToFrame;

  static snapshot(): <Result>(action: Action<Result>, ...args: unknown[]) => Result {
    const frame = currentFrame();
    return (action, ...args) => runInFrame(frame, () => action(...args));
  }

  getStore(): Store | undefined {
    return currentFrame()?.get(this) as Store | undefined;
  }

  run<Result>(store: Store | undefined, action: Action<Result>, ...args: unknown[]): Result {
    return runInFrame(new Map(currentFrame()).set(this, store), () => action(...args));
  }

  enterWith(store: Store): void {
    enterFrame(new Map(currentFrame()).set(this, store));
  }

  exit<Result>(action: Action<Result>, ...args: unknown[]): Result {
    return this.run(undefined, action, ...args);
  }
}

export class AsyncResource {
  static bind = bindToFrame;
  readonly #frame = currentFrame();

  runInAsyncScope<Result>(action: Action<Result>, self?: unknown, ...args: unknown[]): Result {
    return runInFrame(this.#frame, () => action.apply(self, args));
  }
}

export default { AsyncLocalStorage, AsyncResource };
