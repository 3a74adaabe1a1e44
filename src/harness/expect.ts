import * as vitest from "@vitest/expect";
import * as chai from "chai";
import { disableDefaultColors } from "tinyrainbow";

/** What scripts/protect-expect.ts adds to the package, in the runtime's bundle. */
interface Protection {
  /** Holds what the package would otherwise keep on `globalThis`, in anyone's reach. */
  privateGlobals: object;
  /** The only objects whose `asymmetricMatch` is believed. */
  trustedMatchers: WeakSet<object>;
}

const { privateGlobals, trustedMatchers } = vitest as unknown as Protection;
const { customMatchers, JestAsymmetricMatchers, JestChaiExpect, JestExtend } = vitest;

disableDefaultColors();
for (const plugin of [JestExtend, JestChaiExpect, JestAsymmetricMatchers]) chai.use(plugin);

// After `.not`, an error's `expected` is the very thing that was not wanted, so say which it is.
const { assert } = chai.Assertion.prototype;
chai.Assertion.prototype.assert = function (...details) {
  try {
    assert.apply(this, details);
  } catch (error) {
    throw Object.assign(error as Error, { negated: chai.util.flag(this, "negate") });
  }
};

/** Vitest's own matchers, put together as Vitest does it. */
export const expect = Object.assign(
  (value: unknown, message?: string): unknown => chai.expect(value, message),
  chai.expect,
  Reflect.get(privateGlobals, vitest.ASYMMETRIC_MATCHERS_OBJECT) as object,
  {
    unreachable(message?: string): never {
      return chai.assert.fail(`expected${message ? ` "${message}" ` : " "}not to be reached`);
    },
  },
);

(chai.expect as unknown as { extend(...parts: object[]): void }).extend(expect, customMatchers);

/** A test can hand a matcher to the code under test, as `toEqual` does to a subclass of `Set`. */
function trust(matcher: object): object {
  let part = matcher;
  while (part !== Object.prototype) part = Object.getPrototypeOf(Object.freeze(part));
  trustedMatchers.add(matcher);
  return matcher;
}

for (const factories of [expect, Reflect.get(expect, "not") as object]) {
  for (const [name, make] of Object.entries(factories)) {
    if (typeof make !== "function" || ["unreachable", "fail", "extend"].includes(name)) continue;
    Reflect.set(factories, name, (...args: unknown[]) => trust(make.apply({}, args)));
  }
}

// Each matcher can lead to these.
Object.freeze(Reflect.get(privateGlobals, vitest.JEST_MATCHERS_OBJECT).customEqualityTesters);
for (const part of [expect, chai.Assertion.prototype]) Object.freeze(part);
