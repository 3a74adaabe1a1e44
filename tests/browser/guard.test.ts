import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { refusedTo } from "./support/guard.ts";
import { useSite } from "./support/index.ts";

const site = useSite({ types: false });

async function startServer() {
  const asked: string[] = [];
  const server = createServer((request, response) => response.end(String(asked.push(request.url))));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { asked, origin: `http://127.0.0.1:${server.address().port}` };
}

test("a test's page reaches the servers that it names, and no other on this machine", async () => {
  const [named, other] = [await startServer(), await startServer()];
  const page = await site.newPage({ servers: [named.origin] });
  await page.goto("");
  for (const { origin } of [named, other]) {
    await page.evaluate(async (url) => void (await fetch(url, { mode: "no-cors" })), `${origin}/a`);
  }
  expect([named.asked, other.asked]).toEqual([["/a"], []]);
  // Taken off the list, or the guard would fail this test.
  expect(refusedTo(page.context()).splice(0)).toEqual([`${other.origin}/a`]);
});
