export const languageGlobals: string[] = `AggregateError Array ArrayBuffer AsyncDisposableStack
  BigInt BigInt64Array BigUint64Array Boolean DataView Date DisposableStack Error EvalError
  FinalizationRegistry Float16Array Float32Array Float64Array Function Int16Array Int32Array
  Int8Array Intl Iterator JSON Map Math Number Object Promise Proxy RangeError ReferenceError
  Reflect RegExp Set SharedArrayBuffer String SuppressedError Symbol SyntaxError TypeError URIError
  Uint16Array Uint32Array Uint8Array Uint8ClampedArray WeakMap WeakRef WeakSet decodeURI
  decodeURIComponent encodeURI encodeURIComponent escape eval isFinite isNaN parseFloat parseInt
  unescape`.split(/\s+/);

// Built from text, because the bundler lowers async functions to plain ones.
const functionSamples: object[] = (0, eval)(
  "[function () {}, function* () {}, async function () {}, async function* () {}]",
);

function refuseImport(source: unknown): string {
  const text = String(source);
  if (/\bimport\s*[(/<.-]/.test(text)) throw new EvalError("Evaluated text cannot use import().");
  return text;
}

/** Zod and Ajv need `Function`, but a real `import()` inside it would get past the linker. */
export function restrictEvaluation(): void {
  for (const sample of functionSamples) {
    const original = sample.constructor;
    const restricted = function (...parts: unknown[]): unknown {
      return original(...parts.map(refuseImport));
    };
    restricted.prototype = original.prototype;
    Object.defineProperty(restricted, "name", { value: original.name });
    Object.defineProperty(original.prototype, "constructor", { value: restricted });
  }
  const evaluate = eval;
  Object.assign(globalThis, {
    Function: Function.prototype.constructor,
    eval: (source: unknown): unknown => evaluate(refuseImport(source)),
  });
}

/** A frozen prototype would also forbid `error.name = ...`, so these become setters. */
function keepOverridable(prototype: object, names: PropertyKey[]): void {
  for (const name of names) {
    const { value, writable } = Object.getOwnPropertyDescriptor(prototype, name) ?? {};
    if (!writable) continue;
    Object.defineProperty(prototype, name, {
      get: () => value,
      set(this: object, next: unknown) {
        const own = { value: next, writable: true, enumerable: true, configurable: true };
        Object.defineProperty(this, name, own);
      },
    });
  }
}

/** Freezing costs V8 its fast `replace`. Most calls find nothing, which one `exec` can tell. */
function skipEmptyReplacements(): void {
  const replace = RegExp.prototype[Symbol.replace];
  RegExp.prototype[Symbol.replace] = function (this: RegExp, text: string, by: never): string {
    if (typeof text === "string" && typeof by === "string" && this.global) {
      this.lastIndex = 0;
      if (this.exec(text) === null) return text;
    }
    return replace.call(this, text, by);
  };
}

/**
 * Tests share a realm with the code that they judge. With the built-ins frozen, that code cannot
 * make a comparison come out true by replacing `Object.is` or `Array.prototype.push`.
 */
export function freezeBuiltIns(otherGlobals: string[]): void {
  skipEmptyReplacements();
  const names = languageGlobals.filter((name) => name in globalThis);
  const builtIns = names.map((name) => Reflect.get(globalThis, name) as { prototype?: object });
  const iterators = [[].values(), new Map().values(), new Set().values(), "".matchAll(/a/g)];
  const typedArray = Object.getPrototypeOf(Uint8Array) as { prototype: object };
  const unnamed = [...iterators, ""[Symbol.iterator](), ...functionSamples].map(
    (sample) => Object.getPrototypeOf(sample) as { prototype?: object },
  );

  for (const builtIn of [...builtIns, typedArray, ...unnamed]) {
    const { prototype } = builtIn;
    if (prototype) {
      const general = [Object.prototype, Function.prototype, Error.prototype].includes(prototype);
      const often = prototype instanceof Error ? ["name", "message", "constructor"] : [];
      keepOverridable(prototype, general ? Reflect.ownKeys(prototype) : often);
      keepOverridable(prototype, ["toString", "toLocaleString", "toJSON", "valueOf"]);
      if (prototype === typedArray.prototype)
        keepOverridable(prototype, Reflect.ownKeys(prototype));
      Object.freeze(prototype);
    }
    if (builtIn !== Error) Object.freeze(builtIn);
  }

  // V8 reads this one as plain data, and libraries set it.
  Error.stackTraceLimit = 40;
  Object.seal(Error);
  for (const name of Reflect.ownKeys(Error)) {
    if (name !== "stackTraceLimit") Reflect.defineProperty(Error, name, { writable: false });
  }
  for (const name of [...names, ...otherGlobals, "globalThis"]) {
    Object.defineProperty(globalThis, name, { writable: false, configurable: false });
  }
}
