// Written anew for each build, by src/site-build/data.ts.
declare module "@build/release.json" {
  const release: import("#engine/build").Release;
  export default release;
}

declare module "@build/pages.json" {
  const pages: import("#engine/build").PagesData;
  export default pages;
}
