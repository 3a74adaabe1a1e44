import { md5, sha1 } from "@noble/hashes/legacy.js";
import { sha224, sha256, sha384, sha512 } from "@noble/hashes/sha2.js";
import type { CHash } from "@noble/hashes/utils.js";

const hashes: Record<string, CHash> = { md5, sha1, sha224, sha256, sha384, sha512 };

/** Takes Node's names ("sha256") and the web's ("SHA-256"). */
export function findHash(name: string): CHash {
  const hash = hashes[name.toLowerCase().replace("-", "")];
  if (!hash) throw new Error(`Unknown hash "${name}". Use ${Object.keys(hashes).join(", ")}.`);
  return hash;
}
