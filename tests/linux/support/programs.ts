import which from "which";

/** The path of a program that `npm test` has provided, or that is on PATH. */
export function program(setting: string, name: string, debianPackage: string) {
  const path = which.sync(process.env[setting] || name, { nothrow: true });
  if (path) return path;
  throw new Error(
    `${name} was not found. This test needs Linux and the package ${debianPackage}. ` +
      `Run "npm test -- linux" as root, which installs it, or set ${setting} to the program's path.`,
  );
}
