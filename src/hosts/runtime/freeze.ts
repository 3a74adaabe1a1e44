import { evaluateUnguarded, guardedEval, withoutImport } from "../../harness/evaluate.ts";
import { allowOverride, originalProperty, rememberProperties } from "../../harness/overriding.ts";

export const languageGlobals: string[] = `AggregateError Array ArrayBuffer AsyncDisposableStack
  Atomics BigInt BigInt64Array BigUint64Array Boolean DataView Date DisposableStack Error EvalError
  FinalizationRegistry Float16Array Float32Array Float64Array Function Int16Array Int32Array
  Int8Array Intl Iterator JSON Map Math Number Object Promise Proxy RangeError ReferenceError
  Reflect RegExp Set SharedArrayBuffer String SuppressedError Symbol SyntaxError Temporal
  TypeError URIError
  Uint16Array Uint32Array Uint8Array Uint8ClampedArray WeakMap WeakRef WeakSet decodeURI
  decodeURIComponent encodeURI encodeURIComponent escape eval isFinite isNaN parseFloat parseInt
  unescape`.split(/\s+/);

// Built from text, so that no bundler can change their kinds.
const functionSamples: object[] = evaluateUnguarded(
  "[function () {}, function* () {}, async function () {}, async function* () {}]",
) as object[];

/** Zod and Ajv need `Function`, but a real `import()` inside it would get past the linker. */
export function restrictEvaluation(): void {
  for (const sample of functionSamples) {
    const original = sample.constructor;
    const restricted = function (...parts: unknown[]): unknown {
      return original(...parts.map((part) => withoutImport(String(part))));
    };
    restricted.prototype = original.prototype;
    Object.defineProperty(restricted, "name", { value: original.name });
    Object.defineProperty(original.prototype, "constructor", { value: restricted });
  }
  Object.assign(globalThis, { Function: Function.prototype.constructor, eval: guardedEval });
}

/**
 * Packages do not call `allowOverride`, so the names that they assign, as in `error.name = …`,
 * become setters.
 */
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

/** Code that copies a built-in's methods by their descriptors must get ordinary properties. */
function describeAsUnfrozen(): () => void {
  let frozen = false;
  for (const holder of [Object, Reflect]) {
    const describe = holder.getOwnPropertyDescriptor;
    holder.getOwnPropertyDescriptor = (target: object, name: PropertyKey) =>
      (frozen && originalProperty(target, name)) || describe(target, name);
  }
  return () => void (frozen = true);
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

/** `Object.assign(promise, { then })` and `Reflect.set` must work as assignments do. */
function letAssignOverride(): void {
  const { assign } = Object;
  const { set } = Reflect;
  Object.assign = (target: object, ...sources: object[]): object => {
    if (Object.getPrototypeOf(target) !== Object.prototype) {
      for (const source of sources) {
        for (const key of Object.keys(source ?? {})) allowOverride(target, key);
      }
    }
    return assign(target, ...sources);
  };
  Reflect.set = (...args: [object, PropertyKey, unknown, unknown?]): boolean => {
    if (args.length === 3) allowOverride(args[0], args[1]);
    return set(...args);
  };
}

/**
 * Tests share a realm with the code that they judge. With the built-ins frozen, that code cannot
 * make a comparison come out true by replacing `Object.is` or `Array.prototype.push`.
 */
export function freezeBuiltIns(otherGlobals: string[]): void {
  skipEmptyReplacements();
  letAssignOverride();
  const startDescribing = describeAsUnfrozen();
  const names = languageGlobals.filter((name) => name in globalThis);
  const builtIns = names.map((name) => Reflect.get(globalThis, name) as { prototype?: object });
  const iterators = [[].values(), new Map().values(), new Set().values(), "".matchAll(/a/g)];
  const typedArray = Object.getPrototypeOf(Uint8Array) as { prototype: object };
  const unnamed = [...iterators, ""[Symbol.iterator](), ...functionSamples].map(
    (sample) => Object.getPrototypeOf(sample) as { prototype?: object },
  );

  for (const builtIn of [...builtIns, typedArray, ...unnamed]) {
    const { prototype } = builtIn;
    rememberProperties(builtIn);
    if (prototype) {
      rememberProperties(prototype);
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
  startDescribing();

  // `Error` is sealed and not frozen, because libraries set `stackTraceLimit` and V8 ignores a setter.
  Error.stackTraceLimit = 40;
  Object.seal(Error);
  for (const name of Reflect.ownKeys(Error)) {
    if (name !== "stackTraceLimit") Reflect.defineProperty(Error, name, { writable: false });
  }
  for (const name of [...names, ...otherGlobals, "globalThis"]) {
    const value: unknown = Reflect.get(globalThis, name);
    Object.defineProperty(globalThis, name, { value, writable: false, configurable: false });
  }
}
