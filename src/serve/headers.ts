// The headers that `serve` sends, and that `build` writes for static hosts.

/**
 * These make pages cross-origin isolated, which WebContainers need and nothing else does.
 * Safari has no "credentialless".
 */
export const isolationHeaders = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
} as const;

/** Below these, a file's path changes whenever its content does. `:deck` stands for any name. */
export const hashedFolders = [
  "/assets/",
  "/data/",
  "/runtime/",
  "/search/",
  "/types/",
  "/slides/:deck/assets/",
];

export const cacheForever = "public, max-age=31536000, immutable";

const hashedPath = new RegExp(`^(${hashedFolders.join("|").replaceAll(":deck", "[^/]+")})`);

export function isHashed(path: string): boolean {
  return hashedPath.test(path);
}
