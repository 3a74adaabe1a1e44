import { Buffer } from "node:buffer";
import { hmac } from "@noble/hashes/hmac.js";
import { findHash } from "./hashes.ts";

type Data = string | Uint8Array;

interface Hasher {
  update(data: Data, encoding?: BufferEncoding): Hasher;
  digest(encoding?: BufferEncoding): string | Buffer;
}

function bytesOf(data: Data, encoding?: BufferEncoding): Uint8Array {
  if (typeof data === "string") return Buffer.from(data, encoding);
  if (data instanceof Uint8Array) return data;
  throw new TypeError('The "data" argument must be a string, a Buffer or a Uint8Array.');
}

function hasher(state: { update(bytes: Uint8Array): unknown; digest(): Uint8Array }): Hasher {
  return {
    update(data, encoding) {
      state.update(bytesOf(data, encoding));
      return this;
    },
    digest(encoding) {
      const bytes = Buffer.from(state.digest());
      return encoding ? bytes.toString(encoding) : bytes;
    },
  };
}

export const createHash = (name: string): Hasher => hasher(findHash(name).create());

export const createHmac = (name: string, key: Data): Hasher =>
  hasher(hmac.create(findHash(name), bytesOf(key)));

export const hash = (name: string, data: Data, encoding: BufferEncoding = "hex"): string | Buffer =>
  createHash(name).update(data).digest(encoding);

export const getRandomValues = (array: Uint8Array<ArrayBuffer>): Uint8Array =>
  crypto.getRandomValues(array);

export const randomUUID = (): string => crypto.randomUUID();

export const randomBytes = (size: number): Buffer =>
  Buffer.from(getRandomValues(new Uint8Array(size)));

export function randomInt(first: number, second?: number): number {
  const [min, max] = second === undefined ? [0, first] : [first, second];
  return min + (randomBytes(6).readUIntBE(0, 6) % (max - min));
}

export function timingSafeEqual(left: Uint8Array, right: Uint8Array): boolean {
  if (left.length !== right.length) throw new RangeError("Input buffers must have the same length");
  return (
    left.reduce((difference, byte, index) => difference | (byte ^ (right[index] ?? 0)), 0) === 0
  );
}

export const webcrypto: Crypto = crypto;
export const subtle: SubtleCrypto = crypto.subtle;

export default {
  createHash,
  createHmac,
  hash,
  getRandomValues,
  randomUUID,
  randomBytes,
  randomInt,
  timingSafeEqual,
  webcrypto,
  subtle,
};
