/** What the build told this page after rendering it. See src/site-build/stamp.ts. */
export function stamp(name: "release" | "search-index"): string {
  return document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content ?? "";
}
