// These ports of Node's modules come without declarations. Their interfaces are Node's.
declare module "assert/" {
  export { default } from "node:assert";
}
declare module "assert/build/internal/util/comparisons.js" {
  export { isDeepStrictEqual } from "node:util";
}
declare module "util/" {
  export { default } from "node:util";
}
declare module "path-browserify" {
  export { default } from "node:path";
}
declare module "@pkgjs/parseargs" {
  export { parseArgs } from "node:util";
}
