// Written anew for each build, by src/site-build/webcontainer.ts.
declare module "@build/default-host.json" {
  const name: import("../../../src/course/manifest.ts").Manifest["defaultHost"];
  export default name;
}
