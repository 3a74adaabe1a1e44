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

  /** `disable` changes it, which drops the store from every frame at once. */
  #key = {};
  readonly #defaultValue: Store | undefined;

  constructor({ defaultValue }: { defaultValue?: Store } = {}) {
    this.#defaultValue = defaultValue;
  }

  getStore(): Store | undefined {
    const frame = currentFrame();
    return frame?.has(this.#key) ? (frame.get(this.#key) as Store) : this.#defaultValue;
  }

  disable(): void {
    this.#key = {};
  }

  run<Result>(store: Store | undefined, action: Action<Result>, ...args: unknown[]): Result {
    return runInFrame(new Map(currentFrame()).set(this.#key, store), () => action(...args));
  }

  enterWith(store: Store): void {
    enterFrame(new Map(currentFrame()).set(this.#key, store));
  }

  exit<Result>(action: Action<Result>, ...args: unknown[]): Result {
    return this.run(undefined, action, ...args);
  }
}

export class AsyncResource {
  static bind = bindToFrame;
  readonly #frame = currentFrame();

  bind<Callback>(callback: Callback): Callback {
    return runInFrame(this.#frame, () => bindToFrame(callback));
  }

  runInAsyncScope<Result>(action: Action<Result>, self?: unknown, ...args: unknown[]): Result {
    return runInFrame(this.#frame, () => action.apply(self, args));
  }
}

export default { AsyncLocalStorage, AsyncResource };
