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
