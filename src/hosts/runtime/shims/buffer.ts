import { Buffer } from "buffer/index.js";

// The buffer package predates "base64url", but its "base64" reads both alphabets.
const { from } = Buffer;
const { toString } = Buffer.prototype;

Buffer.from = ((value: never, encoding?: string, length?: number) =>
  Reflect.apply(from, Buffer, [
    value,
    encoding === "base64url" ? "base64" : encoding,
    length,
  ])) as typeof from;

Buffer.prototype.toString = function (encoding?: string, start?: number, end?: number): string {
  if (encoding !== "base64url") return toString.call(this, encoding, start, end);
  const base64 = toString.call(this, "base64", start, end);
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
};

export { Buffer };
export default { Buffer };
