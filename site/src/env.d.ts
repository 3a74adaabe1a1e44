// Written anew for each build, by src/site-build/data.ts.
declare module "@build/release.json" {
  const release: import("../../src/site-build/page-data.ts").Release;
  export default release;
}

declare module "@build/pages.json" {
  const pages: import("../../src/site-build/page-data.ts").PagesData;
  export default pages;
}
