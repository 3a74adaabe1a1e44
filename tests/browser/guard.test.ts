import { expect, onTestFinished, test } from "vitest";
import { startModelServer } from "../support/model-server.ts";
import { refusedTo } from "./support/guard.ts";
import { useSite } from "./support/index.ts";

const site = useSite({ types: false });

async function startServer() {
  const server = await startModelServer((response) => response.end());
  onTestFinished(server.stop);
  return server;
}

test("a test's page reaches the servers that it names, and no other on this machine", async () => {
  const [named, other] = [await startServer(), await startServer()];
  const page = await site.newPage({ servers: [named.origin] });
  await page.goto("");
  for (const { origin } of [named, other]) {
    await page.evaluate(
      async (url) => void (await fetch(url, { mode: "no-cors", method: "POST", body: '"/a"' })),
      `${origin}/a`,
    );
  }
  expect([named.bodies, other.bodies]).toEqual([["/a"], []]);
  // Taken off the list, or the guard would fail this test.
  expect(refusedTo(page.context()).splice(0)).toEqual([`${other.origin}/a`]);
});
