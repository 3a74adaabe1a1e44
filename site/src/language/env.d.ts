// Written anew for each build, by src/site-build/types.ts.
declare module "@build/types.json" {
  const types: import("#engine/build").TypesIndex;
  export default types;
}
