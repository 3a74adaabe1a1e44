import { expect, onTestFinished, test } from "vitest";
import { serveFiles } from "../../src/serve/files.ts";
import { openSite } from "../../src/serve/site-folder.ts";
import { startDeadEnd } from "../browser/support/dead-end.ts";
import { builtSite, classroomHost } from "../browser/support/index.ts";
import { expectEverySolutionToPass } from "../browser/support/solutions.ts";
import { launchWebKit, webDriver } from "./support/webkit.ts";

test(
  "every stage's solution passes in WebKitGTK, on plain HTTP",
  { timeout: 900_000 },
  async () => {
    const proxy = await startDeadEnd(serveFiles(openSite(builtSite)));
    onTestFinished(proxy.close);
    const browser = await launchWebKit(proxy.port);
    await expectEverySolutionToPass(webDriver(browser, `http://${classroomHost}/`));
    expect(await browser.executeScript("return [navigator.vendor, isSecureContext]")).toEqual([
      "Apple Computer, Inc.",
      false,
    ]);
    expect(proxy.refused).toEqual([]);
  },
);
