import {
  type OpenAIModel,
  type StreamPart,
  wrap,
} from "../../../src/model-calls/wrap.ts";

/** The same model, with each part that it streams replaced by others. */
const rewriting = (
  inner: OpenAIModel,
  rewrite: (part: StreamPart) => StreamPart[],
) =>
  wrap(inner, {
    doGenerate: (request) => inner.doGenerate(request),
    async doStream(request) {
      const { stream } = await inner.doStream(request);
      const rewriter = new TransformStream<StreamPart, StreamPart>({
        transform(part, output) {
          for (const next of rewrite(part)) output.enqueue(next);
        },
      });
      return { stream: stream.pipeThrough(rewriter) };
    },
  });

const textBlock = (delta: string): StreamPart[] => [
  { type: "text-start", id: "said" },
  { type: "text-delta", id: "said", delta },
  { type: "text-end", id: "said" },
];

/** A model that opens each of its calls with these blocks of text. */
export const sayingFirst = (inner: OpenAIModel, ...calls: string[][]) =>
  rewriting(inner, (part) =>
    part.type === "stream-start"
      ? [part, ...(calls.shift() ?? []).flatMap(textBlock)]
      : [part],
  );

/** A model whose blocks of text all have one id. A provider need not make them differ between replies. */
export const reusingTextIds = (inner: OpenAIModel) =>
  rewriting(inner, (part) =>
    "id" in part && part.type.startsWith("text-")
      ? [{ ...part, id: "txt-0" }]
      : [part],
  );
