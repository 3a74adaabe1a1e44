import { md5, sha1 } from "@noble/hashes/legacy.js";
import { sha224, sha256, sha384, sha512 } from "@noble/hashes/sha2.js";
import type { CHash } from "@noble/hashes/utils.js";

/** By Node's names. The rarer ones are added by node/crypto.ts, so that packages do not fetch them. */
export const hashes: Record<string, CHash> = { md5, sha1, sha224, sha256, sha384, sha512 };

/** Also takes the web's names ("SHA-256") and OpenSSL's ("RSA-SHA256", "SHA2-512/256"). */
export function findHash(name: string): CHash {
  const plain = name.toLowerCase().replace(/^(rsa-)?(sha2?-)?/, (_, __, sha) => (sha ? "sha" : ""));
  const key = plain.replace("/", "-");
  if (Object.hasOwn(hashes, key)) return hashes[key]!;
  throw new Error(`Digest method not supported: "${name}". Use ${Object.keys(hashes).join(", ")}.`);
}
