import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import which from "which";
import { packageRoot } from "../src/course/package-root.ts";
import { chromiumNames } from "../src/slides/chromium.ts";

interface Program {
  setting: string;
  /** Commands on PATH, or the places where macOS and Windows put it. */
  names: string[];
  debianPackages: string[];
  /** Without it, tests are slower, or those that need it fail and say so. */
  isOptional?: boolean;
  /** A way to get it without root. It returns the program's path. */
  download?(): Promise<string>;
}

const chromium: Program = {
  setting: "WORKSHOP_CHROMIUM",
  names: chromiumNames,
  debianPackages: ["chromium", "fonts-liberation", "fonts-noto-core", "fonts-noto-color-emoji"],
  async download() {
    const path = (await import("playwright-core")).chromium.executablePath();
    const cli = join(packageRoot, "node_modules/playwright-core/cli.js");
    if (!existsSync(path)) await run(process.execPath, [cli, "install", "chromium", "--no-shell"]);
    return path;
  },
};

/** Chromium without its toolbars, which take a second of processor time for each new window. */
const headlessShell: Program = {
  setting: "WORKSHOP_HEADLESS_SHELL",
  names: ["chromium-headless-shell"],
  debianPackages: ["chromium-headless-shell"],
  isOptional: true,
};

const firefox: Program = {
  setting: "WORKSHOP_FIREFOX",
  names: [
    "firefox-esr",
    "firefox",
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    String.raw`C:\Program Files\Mozilla Firefox\firefox.exe`,
  ],
  debianPackages: ["firefox-esr"],
};

/** WebKitGTK, the screen that it draws on, and what makes network namespaces. */
const linuxPrograms: Program[] = [
  {
    setting: "WORKSHOP_WEBKIT_DRIVER",
    names: ["WebKitWebDriver"],
    debianPackages: ["webkit2gtk-driver"],
  },
  { setting: "WORKSHOP_XVFB", names: ["Xvfb"], debianPackages: ["xvfb"] },
  { setting: "WORKSHOP_IP", names: ["ip", "/usr/sbin/ip"], debianPackages: ["iproute2"] },
].map((program) => ({ ...program, isOptional: true }));

async function run(command: string, args: string[]): Promise<void> {
  console.error(`workshop: ${command} ${args.join(" ")} …`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  await once(spawn(command, args, { stdio: ["ignore", 2, 2], env }), "close");
}

const locate = (name: string): string | null => which.sync(name, { nothrow: true });

const find = ({ setting, names }: Program): string | undefined =>
  process.env[setting] || names.map(locate).find((path) => path !== null);

async function installMissing(programs: Program[]): Promise<void> {
  const missing = programs.filter((program) => !find(program));
  if (missing.length === 0 || process.getuid?.() !== 0 || !locate("apt-get")) return;
  await run("apt-get", ["update", "-qq"]);
  // One at a time, because apt installs nothing if a system lacks any one package.
  for (const { debianPackages } of missing) {
    await run("apt-get", ["install", "-qq", "--no-install-recommends", ...debianPackages]);
  }
}

async function provide(program: Program): Promise<void> {
  const { setting, names, download, isOptional } = program;
  const path = find(program);
  const found = locate(path ?? (await download?.()) ?? "");
  if (!found && !isOptional) {
    console.error(`workshop: ${path ?? names[0]} was not found. Install it, or set ${setting}.`);
    process.exit(2);
  }
  process.env[setting] = found ?? path ?? "";
}

/** Finds or installs each program, and puts its path in its setting. */
async function provideAll(programs: Program[]): Promise<void> {
  await installMissing(programs);
  for (const program of programs) await provide(program);
}

export const provideChromium = (): Promise<void> => provideAll([chromium]);

/** What the named steps of `npm test` drive. */
export function provideForSteps(steps: string[]): Promise<void> {
  // Whoever names a browser wants the tests to run in that one.
  const shell = process.env[chromium.setting] ? [] : [headlessShell];
  const needs: Record<string, Program[]> = {
    browser: [chromium, firefox, ...shell],
    linux: [chromium, ...linuxPrograms],
  };
  return provideAll([...new Set(steps.flatMap((step) => needs[step] ?? []))]);
}
