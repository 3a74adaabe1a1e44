// Written anew for each build, by src/site-build/webcontainer/describe.ts.
declare module "@build/default-host.json" {
  const name: import("#engine/course").Manifest["defaultHost"];
  export default name;
}

declare module "@build/webcontainer-key.json" {
  /** Empty unless the site was built with one. */
  const key: string;
  export default key;
}

declare module "@build/terminal-files.json" {
  const files: import("#engine/course").Files;
  export default files;
}
