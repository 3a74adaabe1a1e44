import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { Builder, By, error, type WebDriver } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { onTestFinished } from "vitest";
import { buttonPath, type Driver } from "../../browser/support/solutions.ts";
import { scratchFolder } from "../../browser/support/workbench.ts";
import { freePort } from "../../integration/support/free-port.ts";
import { program } from "./programs.ts";

function untilTestEnds(child: ChildProcess) {
  const closed = once(child, "exit");
  onTestFinished(async () => {
    child.kill();
    await closed;
  });
  return child;
}

/** WebKitGTK has no headless mode. Xvfb prints its display's number when it is ready. */
async function startScreen() {
  const args = ["-displayfd", "1", "-screen", "0", "1440x1000x24", "-nolisten", "tcp"];
  const xvfb = spawn(program("WORKSHOP_XVFB", "Xvfb", "xvfb"), args, {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(untilTestEnds(xvfb).stdout, "data");
  return `:${String(number).trim()}`;
}

/** Starts WebKitGTK for one test, with all of its traffic sent to a proxy on loopback. */
export async function launchWebKit(proxyPort: number) {
  const driver = program("WORKSHOP_WEBKIT_DRIVER", "WebKitWebDriver", "webkit2gtk-driver");
  const env = {
    PATH: process.env.PATH,
    HOME: scratchFolder(),
    DISPLAY: await startScreen(),
    // With no graphics card, compositing takes a quarter of the processor's time.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    // A worker ends too soon to repay the slowest optimisers.
    JSC_useFTLJIT: "false",
    JSC_useOMGJIT: "false",
  };
  const port = await freePort();
  untilTestEnds(spawn(driver, [`--port=${port}`], { env, stdio: "ignore" }));
  const server = `http://127.0.0.1:${port}`;
  await waitForServer(server, 60_000);

  const proxy = `127.0.0.1:${proxyPort}`;
  const browser = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(server)
    .withCapabilities({
      browserName: "MiniBrowser",
      proxy: { proxyType: "manual", httpProxy: proxy, sslProxy: proxy },
    })
    .build();
  onTestFinished(() => browser.quit());
  await browser.manage().window().setRect({ width: 1440, height: 1000 });
  return browser;
}

/** WebDriver fails at once on a button that is not ready, where the other drivers wait. */
const notReady = [
  error.NoSuchElementError,
  error.StaleElementReferenceError,
  error.ElementNotInteractableError,
  error.ElementClickInterceptedError,
];

export function webDriver(browser: WebDriver, siteUrl: string): Driver {
  async function tryToPress(name: string) {
    try {
      await browser.findElement(By.xpath(`${buttonPath(name)}[not(@disabled)]`)).click();
      return true;
    } catch (cause) {
      if (notReady.some((kind) => cause instanceof kind)) return false;
      throw cause;
    }
  }
  return {
    open: (path) => browser.get(siteUrl + path),
    press: (name) => browser.wait(() => tryToPress(name), 60_000, `No button "${name}"`),
    read: (selector) =>
      browser.executeScript(
        (all: string) =>
          [...document.querySelectorAll(all)].map((each) => each.textContent).join("\n"),
        selector,
      ),
    evaluate: (script) => browser.executeScript(script),
  };
}
