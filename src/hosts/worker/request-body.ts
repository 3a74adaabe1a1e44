/** Firefox cannot give a request's body as a stream, which is how an MCP server reads it. */
export function provideRequestBodies(): void {
  if (Reflect.has(Request.prototype, "body")) return;
  const bodies = new WeakMap<Request, ReadableStream>();

  function streamOf(request: Request): ReadableStream {
    async function pull(controller: ReadableStreamDefaultController): Promise<void> {
      controller.enqueue(new Uint8Array(await request.arrayBuffer()));
      controller.close();
    }
    // Nothing is read ahead, so looking at `body` does not use the request up.
    return new ReadableStream({ pull }, { highWaterMark: 0 });
  }

  Object.defineProperty(Request.prototype, "body", {
    get(this: Request): ReadableStream | null {
      if (["GET", "HEAD"].includes(this.method)) return null;
      if (!bodies.has(this)) bodies.set(this, streamOf(this));
      return bodies.get(this)!;
    },
  });
}
