import * as z from "zod";

/** offline.json. Pages of earlier releases read it too, to learn of this one. */
export const offlineReleaseSchema = z.object({
  formatVersion: z.literal(1),
  id: z.string().regex(/^[0-9a-f]+$/),
  /** The size of all its files, uncompressed. */
  bytes: z.int().nonnegative(),
});

export type OfflineRelease = z.infer<typeof offlineReleaseSchema>;

/** One file of the offline copy, as Workbox takes it. */
export interface OfflineFile {
  /** Relative to the site's base. */
  url: string;
  revision: string;
  integrity?: string;
  bytes: number;
}
