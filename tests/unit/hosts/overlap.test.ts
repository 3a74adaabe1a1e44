import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, expect, it, vi } from "vitest";
import { startChild } from "../../../src/hosts/node/child.ts";
import { createSandboxHost } from "../../../src/hosts/sandbox-host.ts";
import { jobWith, right } from "./run.ts";

const tests = `import { expect, it } from "vitest";
  import { add } from "../../src/add.ts";
  it("takes its time", () => new Promise((resolve) => setTimeout(resolve, 400)));
  it("adds", () => expect(add(1, 1)).toBe(2));`;
const job = jobWith(right, { tests });

afterEach(() => vi.unstubAllGlobals());

/** A host on such a machine, and what each of its sandboxes has been asked so far. */
function hostOn(machine) {
  vi.stubGlobal("navigator", machine);
  const asked = [];
  const host = createSandboxHost((listener) => {
    const child = startChild(undefined, listener);
    const own = asked[asked.push([]) - 1];
    return {
      ...child,
      send(request) {
        own.push(request.type);
        child.send(request);
      },
    };
  });
  return { host, asked, [Symbol.dispose]: host.dispose };
}

it("loads the next sandbox during a run that came too soon for its own, and uses it", async () => {
  using machine = hostOn({ hardwareConcurrency: 4 });
  const { host, asked } = machine;
  void host.prepare(job);
  expect((await host.run(job)).status).toBe("passed");
  expect(asked).toEqual([["preload", "run"], ["preload"]]);

  await host.prepare(job);
  expect((await host.run(job)).status).toBe("passed");
  // That one was ready in time, so no third has started.
  expect(asked).toEqual([
    ["preload", "run"],
    ["preload", "run"],
  ]);
});

it.each([{ hardwareConcurrency: 2 }, { hardwareConcurrency: 8, deviceMemory: 4 }])(
  "keeps to one sandbox on %j",
  async (small) => {
    using machine = hostOn(small);
    void machine.host.prepare(job);
    await machine.host.run(job);
    expect(machine.asked).toHaveLength(1);
  },
);

it("starts none after the host is closed", async () => {
  const { host, asked } = hostOn({ hardwareConcurrency: 4 });
  void host.prepare(job);
  const running = host.run(job);
  host.dispose();
  expect((await running).cause).toBe("stopped");
  await sleep(300);
  expect(asked).toHaveLength(1);
});
