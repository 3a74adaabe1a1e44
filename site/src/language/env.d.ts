// Written anew for each build, by src/site-build/types.ts.
declare module "@build/types.json" {
  const types: import("../../../src/site-build/types.ts").TypesIndex;
  export default types;
}
