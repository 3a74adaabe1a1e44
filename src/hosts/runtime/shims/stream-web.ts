import "../web-platform.ts";

export const { ReadableStream, TransformStream, WritableStream } = globalThis;
