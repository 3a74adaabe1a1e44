import { Buffer as Port } from "buffer/index.js";

// The buffer package predates "base64url", but its "base64" reads both alphabets.
const { from } = Port;
const { toString } = Port.prototype;

Port.from = ((value: never, encoding?: string, length?: number) =>
  Reflect.apply(from, Port, [
    value,
    encoding === "base64url" ? "base64" : encoding,
    length,
  ])) as typeof from;

Port.prototype.toString = function (encoding?: string, start?: number, end?: number): string {
  if (encoding !== "base64url") return toString.call(this, encoding, start, end);
  const base64 = toString.call(this, "base64", start, end);
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
};

/** Node's own where there is one. With two classes, `Buffer.isBuffer` would deny a digest. */
export const Buffer = (Reflect.get(globalThis, "Buffer") ?? Port) as unknown as typeof Port;
export default { Buffer };
