/** Cuts text into word-sized pieces, as a model streams it. */
export function pieces(text: string): string[] {
  return text.match(/\s*\S{1,16}|\s+/gu) ?? [];
}

/** Sends each event as its own chunk of a server-sent event stream. */
export function eventStream(events: string[]): Response {
  const encoder = new TextEncoder();
  const body = new ReadableStream<Uint8Array>({
    start(controller) {
      for (const event of events) {
        controller.enqueue(encoder.encode(`${event}\n\n`));
      }
      controller.close();
    },
  });
  return new Response(body, {
    headers: { "content-type": "text/event-stream" },
  });
}
