/** Node's form of a function that takes a callback last, made from its `Sync` form. */
export function withCallback(work: (...args: never[]) => unknown): (...args: unknown[]) => void {
  return (...args) => {
    const callback = args.pop() as (error: unknown, result?: unknown) => void;
    setImmediate(() => {
      let result: unknown;
      try {
        result = work(...(args as never[]));
      } catch (error) {
        return callback(error);
      }
      callback(null, result);
    });
  };
}
