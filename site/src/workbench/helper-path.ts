const folderOrFile = /^\w[\w.-]*$/;
/** Names that Windows reserves, or that a grader skips. */
const reserved = /^(node_modules|__MACOSX|(con|prn|aux|nul|com\d|lpt\d)(\..*)?)$/i;

/** Why `path` cannot name a new helper file, if it cannot. */
export function helperPathProblem(path: string, taken: string[]): string | undefined {
  if (!path.startsWith("src/")) return "Start the path with src/.";
  if (!/\.(ts|json)$/.test(path)) return "End the name with .ts or .json.";
  return portabilityProblem(path, taken);
}

/** Why `path` could not be written beside the `taken` ones on every system, if it could not. */
export function portabilityProblem(path: string, taken: string[]): string | undefined {
  const names = path.split("/");
  if (path.length > 150) return "Keep the path to 150 characters or fewer.";
  if (!names.every((name) => folderOrFile.test(name))) {
    return 'Use only the letters a to z, digits, "-", "_" and "." between the slashes.';
  }
  const refused = names.find((name) => reserved.test(name));
  if (refused) return `The name ${refused} is reserved. Choose another.`;
  // macOS and Windows ignore case, and no system lets a file be a folder too.
  const wanted = `${path.toLowerCase()}/`;
  const clash = taken.find((other) => {
    const existing = `${other.toLowerCase()}/`;
    return existing.startsWith(wanted) || wanted.startsWith(existing);
  });
  return clash && `There is already ${clash}. Choose another name.`;
}
