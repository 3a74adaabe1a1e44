/**
 * These make pages cross-origin isolated, which WebContainers need and nothing else does.
 * Safari has no "credentialless".
 */
export const isolationHeaders = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
} as const;

/** Below these folders, a file's path changes whenever its content does. */
export const hashedFolders = ["assets/", "data/", "runtime/"];

export const cacheForever = "public, max-age=31536000, immutable";
