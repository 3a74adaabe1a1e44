import { parseArgs } from "@pkgjs/parseargs";
import { isDeepStrictEqual } from "assert/build/internal/util/comparisons.js";
import {
  format,
  formatWithOptions,
  inspect,
  stripVTControlCharacters,
} from "node-inspect-extracted";
import port from "util/";

const custom = Symbol.for("nodejs.util.promisify.custom");

/** The port has a symbol of its own, which Node's timers do not carry. */
const promisify = (original: () => void): unknown =>
  Reflect.get(original, custom) ?? port.promisify(original);

export default {
  callbackify: port.callbackify,
  debuglog: port.debuglog,
  deprecate: port.deprecate,
  format,
  formatWithOptions,
  inherits: port.inherits,
  inspect,
  isDeepStrictEqual,
  parseArgs,
  promisify: Object.assign(promisify, { custom }),
  stripVTControlCharacters,
  // Output is never a terminal, so Node would add no colour either.
  styleText: (_style: unknown, text: string): string => text,
  TextDecoder,
  TextEncoder,
  toUSVString: (text: string): string => new TextDecoder().decode(new TextEncoder().encode(text)),
  types: port.types,
};
