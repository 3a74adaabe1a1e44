// The folders of a workspace that the engine gives a meaning to.

/** The course's machinery. A workspace's package.json lets code import it as "#workshop/…". */
export const machineryFolder = "workshop/";

/** The part of the machinery that only tests may import. */
export const testSupportFolder = `${machineryFolder}testing/`;

/** Test code may import Vitest and read the seed. Other code may import no test code. */
export function isTestPath(path: string): boolean {
  return path.startsWith("tests/") || path.startsWith(testSupportFolder);
}
