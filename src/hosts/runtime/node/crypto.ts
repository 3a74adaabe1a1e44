// What learners get beyond the part that packages use, which is in shims/crypto.ts.
import { blake2b, blake2s } from "@noble/hashes/blake2.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { ripemd160 } from "@noble/hashes/legacy.js";
import { pbkdf2 } from "@noble/hashes/pbkdf2.js";
import { scrypt } from "@noble/hashes/scrypt.js";
import { sha512_224, sha512_256 } from "@noble/hashes/sha2.js";
import { sha3_224, sha3_256, sha3_384, sha3_512 } from "@noble/hashes/sha3.js";
import { bytesOf, type Data } from "../shims/bytes.ts";
import basics from "../shims/crypto.ts";
import { findHash, hashes } from "../shims/hashes.ts";
import { withCallback } from "./with-callback.ts";

Object.assign(hashes, {
  blake2b512: blake2b,
  blake2s256: blake2s,
  ripemd160,
  rmd160: ripemd160,
  "sha3-224": sha3_224,
  "sha3-256": sha3_256,
  "sha3-384": sha3_384,
  "sha3-512": sha3_512,
  "sha512-224": sha512_224,
  "sha512-256": sha512_256,
});

function pbkdf2Sync(secret: Data, salt: Data, c: number, dkLen: number, hash: string): Buffer {
  return Buffer.from(pbkdf2(findHash(hash), bytesOf(secret), bytesOf(salt), { c, dkLen }));
}

function scryptSync(secret: Data, salt: Data, dkLen: number, cost = {}): Buffer {
  const options = { N: 16_384, r: 8, p: 1, ...cost, dkLen };
  return Buffer.from(scrypt(bytesOf(secret), bytesOf(salt), options));
}

function hkdfSync(hash: string, key: Data, salt: Data, info: Data, size: number): ArrayBufferLike {
  return hkdf(findHash(hash), bytesOf(key), bytesOf(salt), bytesOf(info), size).buffer;
}

function randomBytes(size: number, callback?: unknown): Buffer | void {
  return callback ? withCallback(basics.randomBytes)(size, callback) : basics.randomBytes(size);
}

function randomFillSync(target: ArrayBufferView): ArrayBufferView {
  bytesOf(target).set(basics.randomBytes(target.byteLength));
  return target;
}

export default {
  ...basics,
  getHashes: (): string[] => Object.keys(hashes).sort(),
  hkdf: withCallback(hkdfSync),
  hkdfSync,
  pbkdf2: withCallback(pbkdf2Sync),
  pbkdf2Sync,
  randomBytes,
  randomFillSync,
  scrypt: withCallback(scryptSync),
  scryptSync,
};
