// Runs in the hidden frame that the real `@webcontainer/api` opens, in place of StackBlitz's page.
// It answers the API's calls by passing them to the stand-in, through `standIn` from in-page.ts.
import { Comlink } from "../../../node_modules/@webcontainer/api/dist/vendor/index.js";

// The API's own copy: later versions of Comlink send other messages.
const { expose, proxy } = Comlink;

const call = (name, ...args) => globalThis.standIn(name, args);

async function forward(id, listener) {
  for (;;) listener(await call("next", id));
}

const fs = {
  ...Object.fromEntries(
    ["mkdir", "readdir", "readFile", "rm", "writeFile"].map((name) => [
      name,
      (...args) => call(name, ...args),
    ]),
  ),
  async watch(path, options, listener) {
    void forward(await call("watch", path, options), (event) => listener(...event));
    return proxy({ close() {} });
  },
};

const instance = {
  fs: () => proxy(fs),
  previewScript: () => "",
  runtimeInfo: () => ({ path: "", cwd: "/home/workspace" }),
  loadFiles: (payload) => call("mount", new TextDecoder().decode(payload)),
  on(event, listener) {
    if (event === "error") globalThis.failWith = (message) => listener({ message });
    return proxy(() => undefined);
  },
  async run({ command, args }, _stdout, _stderr, output) {
    const id = await call("spawn", command, args);
    void forward(id, (text) => output(new TextEncoder().encode(text)));
    return proxy({
      onExit: call("exit", id),
      write: (text) => call("write", id, text),
      kill: () => call("kill", id),
      resize() {},
    });
  },
};

const { port1, port2 } = new MessageChannel();
expose({ build: () => call("boot").then(() => proxy(instance)) }, port1);
parent.postMessage({ type: "init" }, location.origin, [port2]);
