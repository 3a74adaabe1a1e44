import puppeteer, { type Page } from "puppeteer-core";
import { classroomHost } from "./browser.ts";
import { startDeadEnd } from "./dead-end.ts";
import { buttonPath, type Driver } from "./solutions.ts";

/** Everything but loopback goes to the dead end, Firefox's own traffic included. */
function closedPreferences(proxyPort: number) {
  return {
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": proxyPort,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": proxyPort,
    "network.proxy.no_proxies_on": classroomHost,
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    "network.dns.localDomains": classroomHost,
    // Names are not looked up either: a proxy would do that.
    "network.dns.disablePrefetch": true,
    "network.dns.native_https_query": false,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "media.peerconnection.enabled": false,
    "dom.push.connection.enabled": false,
    "dom.security.https_first": false,
    "app.normandy.enabled": false,
    "browser.region.network.url": "",
    "datareporting.healthreport.uploadEnabled": false,
    "datareporting.policy.dataSubmissionEnabled": false,
    "datareporting.usage.uploadEnabled": false,
    "toolkit.telemetry.enabled": false,
    "toolkit.telemetry.unified": false,
    "toolkit.telemetry.server": "",
  };
}

/** With no graphics card, drawing takes time from the tests. */
const littleDrawing = { "ui.prefersReducedMotion": 1, "layout.frame_rate": 15 };

export async function launchFirefox() {
  const { close, refused, port } = await startDeadEnd();
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.WORKSHOP_FIREFOX,
    extraPrefsFirefox: { ...closedPreferences(port), ...littleDrawing },
    defaultViewport: { width: 1440, height: 900 },
    env: { ...process.env, MOZ_CRASHREPORTER_DISABLE: "1" },
    timeout: 120_000,
  });
  return {
    browser,
    /** What was stopped from leaving this machine. */
    refused,
    async close() {
      await browser.close();
      close();
    },
  };
}

export function puppeteerDriver(page: Page, siteUrl: string): Driver {
  page.setDefaultTimeout(60_000);
  return {
    open: (path) => page.goto(siteUrl + path),
    press: (name) => page.locator(`xpath/${buttonPath(name)}`).click(),
    read: (selector) =>
      page.$$eval(selector, (all) => all.map((each) => each.textContent).join("\n")),
    evaluate: (script) => page.evaluate(script),
  };
}
