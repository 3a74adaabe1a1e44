import { expect, onTestFinished, test } from "vitest";
import { serveFetch } from "../../scripts/serve-fetch.ts";
import { startWorkshop, workshop } from "../support/cli.ts";
import { smallSite } from "../support/room.ts";

const key = "sk-made-up-4f9Qx27LmZ";
const unset = { OPENAI_API_KEY: "", OPENAI_BASE_URL: "", CHEAP_MODEL: "", STRONG_MODEL: "" };

async function provider() {
  const { baseUrl, close } = await serveFetch(({ headers }) =>
    headers.get("authorization") === `Bearer ${key}`
      ? Response.json({ data: [{ id: "small:latest" }, { id: "large" }] })
      : Response.json({ error: headers.get("authorization") }, { status: 401 }),
  );
  onTestFinished(close);
  return baseUrl;
}

test("it takes settings from a .env and limits from options, and prints a code and no key", async () => {
  const lines = [`OPENAI_API_KEY=${key}`, "CHEAP_MODEL=small", "STRONG_MODEL=larg"];
  const cwd = smallSite({ ".env": `\ufeff${lines.join("\r\n")}\r\n` });
  const env = {
    ...Object.fromEntries(Object.keys(unset).map((name) => [name, undefined])),
    OPENAI_BASE_URL: await provider(),
  };
  const limits = ["--share-limit", "room-tokens=9000", "--share-limit", "learner-tokens=7000"];
  const { output, printed } = startWorkshop(
    ["serve", "--port", "0", "--site", cwd, "--room", "--share-model", ...limits],
    { cwd, env },
  );
  await printed("Ctrl+C");
  await printed("Check the name larg. ", "stderr");
  expect(output.stdout).toContain("the room may use 9,000 tokens, and a learner 7,000");
  expect(output.stdout).toMatch(
    /API_KEY=\w{3}-\w{3}-\w{3}\n +CHEAP_MODEL=small\n +STRONG_MODEL=larg\n/,
  );
  expect(output.stdout + output.stderr).not.toContain(key);
});

test("each mistake names its fix, and quotes no key", async () => {
  const site = smallSite();
  const good = { OPENAI_BASE_URL: await provider(), OPENAI_API_KEY: key };
  const sharing = ["--room", "--share-model"];
  for (const [args, settings, advice] of [
    [["--share-model"], good, "needs --room"],
    [[...sharing, "--share-limit", "tokens=5"], good, "one of these names: learner-calls"],
    [sharing, {}, "needs OPENAI_API_KEY, or OPENAI_BASE_URL"],
    [sharing, { OPENAI_BASE_URL: key }, "must be a web address"],
    [sharing, { ...good, OPENAI_API_KEY: `${key}\nmore` }, "Paste it again"],
    [sharing, { ...good, OPENAI_API_KEY: `${key}x` }, "refuses the key"],
    [sharing, { ...good, CHEAP_MODEL: key }, "every learner would see"],
    [sharing, good, "has large, small:latest"],
  ]) {
    const env = { ...unset, ...settings };
    const { code, stderr } = await workshop(["serve", "--site", site, ...args], { cwd: site, env });
    expect([code, stderr]).toEqual([2, expect.stringContaining(advice)]);
    expect(stderr).not.toContain(key);
  }
});
