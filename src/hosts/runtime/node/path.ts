import type { FormatInputPathObject } from "node:path";
import port from "path-browserify";

const path = {
  ...port,
  // The port predates Node's adding of the dot.
  format: (parts: FormatInputPathObject): string =>
    port.format({ ...parts, ext: parts.ext?.replace(/^(?!\.|$)/, ".") }),
};

export default Object.assign(path, { posix: path });
