// The slash asks for the npm package, a port of Node's module.
export { default } from "assert/";
