import {
  ASYMMETRIC_MATCHERS_OBJECT,
  customMatchers,
  JestAsymmetricMatchers,
  JestChaiExpect,
  JestExtend,
} from "@vitest/expect";
import * as chai from "chai";
import { disableDefaultColors } from "tinyrainbow";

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
  Reflect.get(globalThis, ASYMMETRIC_MATCHERS_OBJECT) as object,
  {
    unreachable(message?: string): never {
      return chai.assert.fail(`expected${message ? ` "${message}" ` : " "}not to be reached`);
    },
  },
);

(chai.expect as unknown as { extend(...parts: object[]): void }).extend(expect, customMatchers);
