import { Buffer } from "node:buffer";
import { hmac } from "@noble/hashes/hmac.js";
import { bytesOf, type Data } from "./bytes.ts";
import { findHash } from "./hashes.ts";

type Encoding = BufferEncoding | "buffer";

interface HashState {
  update(bytes: Uint8Array): unknown;
  digest(): Uint8Array;
  clone(): HashState;
}

class Hash {
  #state: HashState | undefined;

  constructor(state: HashState) {
    this.#state = state;
  }

  #open(): HashState {
    if (this.#state) return this.#state;
    throw Object.assign(new Error("Digest already called"), { code: "ERR_CRYPTO_HASH_FINALIZED" });
  }

  update(data: Data, encoding?: BufferEncoding): this {
    this.#open().update(bytesOf(data, encoding));
    return this;
  }

  copy(): Hash {
    return new Hash(this.#open().clone());
  }

  digest(encoding: Encoding = "buffer"): string | Buffer {
    const bytes = Buffer.from(this.#open().digest());
    this.#state = undefined;
    return encoding === "buffer" ? bytes : bytes.toString(encoding);
  }
}

export const createHash = (name: string): Hash => new Hash(findHash(name).create());

export const createHmac = (name: string, key: Data): Hash =>
  new Hash(hmac.create(findHash(name), bytesOf(key)));

export const hash = (name: string, data: Data, encoding: Encoding = "hex"): string | Buffer =>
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
