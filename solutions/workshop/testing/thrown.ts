type Action = (...args: never[]) => unknown;

/**
 * Mastra turns an error in a tool or a condition into data, and loses its line.
 * This notes each error on its way out, so that a test can throw the real one.
 */
export function createErrorLog() {
  const errors: unknown[] = [];

  function watch<Watched extends Action>(action: Watched): Watched {
    return async function (this: unknown, ...args) {
      try {
        return await action.apply(this, args);
      } catch (error) {
        errors.push(error);
        throw error;
      }
    } as Watched;
  }

  return {
    errors,
    watch,
    watchTools(tools: object) {
      for (const tool of Object.values(tools)) {
        if (tool.execute) tool.execute = watch(tool.execute);
      }
    },
    /** For when nothing should have thrown. */
    rethrow() {
      if (errors.length > 0) throw errors[0];
    },
  };
}
