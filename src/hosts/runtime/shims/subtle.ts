import { hmac } from "@noble/hashes/hmac.js";
import { bytesOf } from "./bytes.ts";
import { findHash } from "./hashes.ts";

type Named = string | { name: string };
interface HmacKey {
  secret: Uint8Array;
  hash: Named;
}

const hashNamed = (algorithm: Named): ReturnType<typeof findHash> =>
  findHash(typeof algorithm === "string" ? algorithm : algorithm.name);

const sign = ({ hash, secret }: HmacKey, data: BufferSource): Uint8Array =>
  hmac(hashNamed(hash), secret, bytesOf(data));

/** The part of `crypto.subtle` that Mastra and MCP use: digests and HMAC. */
export const subtle = {
  digest: async (algorithm: Named, data: BufferSource): Promise<ArrayBufferLike> =>
    hashNamed(algorithm)(bytesOf(data)).buffer,
  importKey: async (_format: "raw", secret: BufferSource, { hash }: HmacKey): Promise<HmacKey> => ({
    secret: bytesOf(secret),
    hash,
  }),
  sign: async (_algorithm: Named, key: HmacKey, data: BufferSource): Promise<ArrayBufferLike> =>
    sign(key, data).buffer,
  verify: async (
    _algorithm: Named,
    key: HmacKey,
    signature: BufferSource,
    data: BufferSource,
  ): Promise<boolean> => sign(key, data).join() === bytesOf(signature).join(),
};
