import { spawnSync } from "node:child_process";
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
    if (!existsSync(path)) run(process.execPath, [cli, "install", "chromium", "--no-shell"]);
    return path;
  },
};

/** Chromium without its toolbars, which take a second of processor time for each new window. */
const headlessShell: Program = {
  setting: "WORKSHOP_HEADLESS_SHELL",
  names: ["chromium-headless-shell"],
  debianPackages: ["chromium-headless-shell"],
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
];

function run(command: string, args: string[]): void {
  console.error(`workshop: ${command} ${args.join(" ")} …`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  spawnSync(command, args, { stdio: ["ignore", 2, 2], env });
}

const locate = (name: string): string | null => which.sync(name, { nothrow: true });

const find = ({ setting, names }: Program): string | undefined =>
  process.env[setting] || names.map(locate).find((path) => path !== null);

let hasPackageLists = false;

function findOrInstall(program: Program): string | undefined {
  const path = find(program);
  if (path || process.getuid?.() !== 0 || !locate("apt-get")) return path;
  if (!hasPackageLists) run("apt-get", ["update", "-qq"]);
  hasPackageLists = true;
  run("apt-get", ["install", "-qq", "--no-install-recommends", ...program.debianPackages]);
  return find(program);
}

async function provide(program: Program): Promise<void> {
  const { setting, names, download } = program;
  const path = findOrInstall(program);
  const found = locate(path ?? (await download?.()) ?? "");
  if (!found) {
    console.error(`workshop: ${path ?? names[0]} was not found. Install it, or set ${setting}.`);
    process.exit(2);
  }
  process.env[setting] = found;
}

/** Finds or installs the browser, and puts its path in WORKSHOP_CHROMIUM. */
export const provideChromium = (): Promise<void> => provide(chromium);

/** Puts its path in WORKSHOP_HEADLESS_SHELL, if it can be had. Tests are only slower without it. */
export function offerHeadlessShell(): void {
  // Whoever names a browser wants the tests to run in that one.
  if (process.env[chromium.setting]) return;
  process.env[headlessShell.setting] = findOrInstall(headlessShell) ?? "";
}

/** Finds or installs the browser, and puts its path in WORKSHOP_FIREFOX. */
export const provideFirefox = (): Promise<void> => provide(firefox);

/** Finds or installs each, and puts its path in its setting. A test that lacks one fails, and says so. */
export function provideLinuxPrograms(): void {
  for (const program of linuxPrograms) process.env[program.setting] = findOrInstall(program) ?? "";
}
