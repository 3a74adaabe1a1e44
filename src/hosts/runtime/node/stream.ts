import "../web-platform.ts";
import { Readable, Stream } from "node:stream";

/** The port's default export is `Readable`, where Node's is `Stream`. */
export const stream: object = Stream;

// The port leaves these two out.
Object.assign(Readable, {
  fromWeb: (source: AsyncIterable<unknown>): Readable => Readable.from(source),
  toWeb(source: Readable): ReadableStream {
    const chunks = source[Symbol.asyncIterator]();
    return new ReadableStream({
      async pull(controller) {
        const { done, value } = await chunks.next();
        if (done) controller.close();
        else controller.enqueue(value);
      },
      cancel: () => void source.destroy(),
    });
  },
});

export const promises: object = Stream.promises;

export const web: object = Object.fromEntries(
  Object.getOwnPropertyNames(globalThis)
    .filter((name) => /Stream|QueuingStrategy/.test(name))
    .map((name) => [name, Reflect.get(globalThis, name)]),
);

async function blob(source: AsyncIterable<BlobPart>): Promise<Blob> {
  return new Blob(await Readable.from(source).toArray());
}

const arrayBuffer = async (source: AsyncIterable<BlobPart>): Promise<ArrayBuffer> =>
  (await blob(source)).arrayBuffer();

const buffer = async (source: AsyncIterable<BlobPart>): Promise<Buffer> =>
  Buffer.from(await arrayBuffer(source));

const text = async (source: AsyncIterable<BlobPart>): Promise<string> =>
  (await blob(source)).text();

const json = async (source: AsyncIterable<BlobPart>): Promise<unknown> =>
  JSON.parse(await text(source));

export const consumers: object = { arrayBuffer, blob, buffer, json, text };
