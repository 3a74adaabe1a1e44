// Fills the gaps that Mastra meets outside Node. Imported once, before the first such package.
import { bindToFrame } from "../../harness/async-context.ts";

const streamCallbacks = [
  "start",
  "pull",
  "cancel",
  "transform",
  "flush",
  "write",
  "close",
  "abort",
];

/** A stream calls these from its own queue, where the async context of its maker is gone. */
function carryContext<Stream extends object>(stream: Stream): Stream {
  return new Proxy(stream, {
    construct(target, [source, ...strategies], newTarget) {
      const bound = source && Object.create(source);
      for (const name of streamCallbacks) {
        if (source?.[name]) bound[name] = bindToFrame(source[name].bind(source));
      }
      return Reflect.construct(target as never, [bound, ...strategies], newTarget);
    },
  });
}

globalThis.ReadableStream = carryContext(ReadableStream);
globalThis.TransformStream = carryContext(TransformStream);
globalThis.WritableStream = carryContext(WritableStream);

// Safari cannot loop over a stream with `for await`.
if (!(Symbol.asyncIterator in ReadableStream.prototype)) {
  Reflect.set(
    ReadableStream.prototype,
    Symbol.asyncIterator,
    async function* (this: ReadableStream) {
      const reader = this.getReader();
      try {
        for (let next = await reader.read(); !next.done; next = await reader.read())
          yield next.value;
      } finally {
        void reader.cancel().catch(() => undefined);
        reader.releaseLock();
      }
    },
  );
}
