import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import {
  builtSite,
  button,
  eventually,
  firstStage,
  launchOptions,
  openStage,
  runTests,
  scratchFolder,
  takeSolution,
} from "../browser/support/index.ts";
import { allPassed } from "../browser/support/solutions.ts";
import { startWorkshop } from "../support/cli.ts";
import { type Machine, makeClassroom } from "./support/namespaces.ts";

async function serveOn({ prefix }: Machine, ...args: string[]) {
  const { output, printed } = startWorkshop(["serve", "--site", builtSite, ...args], { prefix });
  await printed("Ctrl+C");
  return output.stdout;
}

/** Playwright talks to Chromium through pipes, which reach into any namespace. */
async function browseOn({ prefix }: Machine) {
  const executablePath = join(scratchFolder(), "chromium");
  const command = [...prefix, launchOptions.executablePath].map((word) => `'${word}'`).join(" ");
  writeFileSync(executablePath, `#!/bin/sh\nexec ${command} "$@"\n`, { mode: 0o755 });
  const browser = await chromium.launch({ executablePath, args: ["--no-proxy-server"] });
  onTestFinished(() => browser.close());
  return async (baseURL: string) => {
    const page = await browser.newPage({ baseURL, viewport: { width: 1440, height: 900 } });
    page.setDefaultTimeout(60_000);
    return page;
  };
}

test("a learner on another machine works at the printed address, and is on the board through a drop in the network", async () => {
  const { laptop, learner } = makeClassroom();
  const [banner, , onLaptop, onLearner] = await Promise.all([
    serveOn(laptop, "--host", "--room"),
    serveOn(laptop, "--port", "4400"),
    browseOn(laptop),
    browseOn(learner),
  ]);
  const address = /Learners on this network open (\S+)/.exec(banner)[1];
  expect(address).toBe(`http://${laptop.address}:4321/`);

  const board = await onLaptop("http://localhost:4321/");
  await board.goto(/Your board is at (\S+)/.exec(banner)[1]);
  await board.getByText(`http://${laptop.address}:4321`).waitFor();
  const card = (name: string) =>
    eventually(() => board.getByRole("region", { name }).textContent());

  const withoutHost = await onLearner(`http://${laptop.address}:4400/`);
  await expect(withoutHost.goto("")).rejects.toThrow("ERR_CONNECTION_REFUSED");

  const page = await onLearner(address);
  await openStage(page, firstStage.id);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await button(page, "Join the room").click();
  await page.getByLabel("Your name").fill("Sam");
  await page.keyboard.press("Enter");
  await takeSolution(page);
  expect(await runTests(page)).toMatch(allPassed);
  await card("Stages").toContain("Sam: Passed");

  learner.setCable("down");
  await button(page, "Raise hand").click();
  await button(page, "Reconnecting…").waitFor();
  await card("Raised hands").toContain("No hand is up");
  learner.setCable("up");
  await card("Raised hands").toContain("Sam");
  await board.getByRole("button", { name: "Lower the hand of Sam" }).click();
  await button(page, "Raise hand").waitFor();
});
