import { expect, it } from "vitest";
import { runScript, scratchFolder } from "./support/ship.ts";

const cwd = scratchFolder();

it("prints traces, and scores the offline cheap backend below the strong one", async () => {
  const { code, stdout, stderr } = await runScript("evals", [], { cwd });
  expect(code, stderr).toBe(0);
  expect(stdout).toMatch(/Offline[^]*\d+ ms, \$0\.\d+[^]*readUnit/);
  expect(stdout).toContain(
    "strong: language 1.00, conciseness 1.00, relevance 1.00 (0 of 4 failed)",
  );
  expect(stdout).toMatch(
    /cheap: language 0\.50, conciseness 0\.\d+, relevance 1\.00 \(0 of 4 failed\)/,
  );
});

it("names the backends when BACKEND is none of them", async () => {
  expect(await runScript("evals", [], { cwd, env: { BACKEND: "best" } })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/BACKEND.*strong, cheap/),
  });
});
