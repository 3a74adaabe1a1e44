/** The path of a program that `npm test` has found or installed. */
export function program(setting: string, debianPackage: string) {
  const path = process.env[setting];
  if (path) return path;
  throw new Error(
    `This test needs Linux and the package ${debianPackage}. ` +
      `Run "npm test -- linux" as root, which installs it, or set ${setting} to the program's path.`,
  );
}
