// What every call to a model gets: a limit on tokens and on time, no unseen
// repeat, and an error that names its cause.
import type { ModelLimits } from "../settings.ts";
import {
  CUT_OFF,
  explainServiceFailure,
  explainStreamFailure,
  type Key,
  ModelFailure,
} from "./failure.ts";
import { type OpenAIModel, wrap } from "./wrap.ts";

export interface Terms extends ModelLimits {
  key: Key;
}

interface Call {
  maxOutputTokens?: number;
  abortSignal?: AbortSignal;
}

/** How a reply ended. Older providers give the bare word. */
interface Ending {
  finishReason?: string | { unified: string };
}

interface Part extends Ending {
  type: string;
  error?: unknown;
}

interface Reply extends Ending {
  stream?: ReadableStream<Part>;
}

/** The same stream, until `check` throws or the source fails. Then it ends in an error. */
function checked(
  stream: ReadableStream<Part>,
  check: (part: Part) => void,
  explain: (error: unknown) => unknown,
): ReadableStream<Part> {
  const reader = stream.getReader();
  return new ReadableStream({
    async pull(output) {
      try {
        const { done, value } = await reader.read();
        if (done) return output.close();
        check(value);
        output.enqueue(value);
      } catch (error) {
        output.enqueue({ type: "error", error: explain(error) });
        output.close();
        await reader.cancel().catch(() => undefined);
      }
    },
    cancel: (reason) => reader.cancel(reason),
  });
}

/** Makes one call through `send`, streamed or not, on the given terms. */
export async function guard<Options extends Call, Result extends Reply>(
  call: Options,
  send: (call: Options) => PromiseLike<Result>,
  { maxTokens, timeoutSeconds, key }: Terms,
): Promise<Result> {
  const deadline = AbortSignal.timeout(timeoutSeconds * 1000);
  const signals = call.abortSignal ? [call.abortSignal, deadline] : [deadline];

  function explain(error: unknown, how: typeof explainStreamFailure): unknown {
    if (call.abortSignal?.aborted || error instanceof ModelFailure)
      return error;
    if (!deadline.aborted) return how(error, key);
    return new ModelFailure(
      `did not finish within ${timeoutSeconds} s. If it is slow rather than stuck, raise MODEL_TIMEOUT_SECONDS.`,
    );
  }

  function check({ finishReason }: Ending): void {
    const ending =
      typeof finishReason === "object" ? finishReason.unified : finishReason;
    if (ending === "interrupted") throw new ModelFailure(CUT_OFF);
    // A caller that set its own limit expects to meet it.
    if (ending === "length" && call.maxOutputTokens === undefined) {
      throw new ModelFailure(
        `ran out of tokens, so its reply is truncated. Raise MODEL_MAX_TOKENS from ${maxTokens}, or the server's own limit or context size.`,
      );
    }
  }

  try {
    const result = await send({
      ...call,
      maxOutputTokens: call.maxOutputTokens ?? maxTokens,
      abortSignal: AbortSignal.any(signals),
    });
    check(result);
    if (!result.stream) return result;
    const stream = checked(
      result.stream,
      (part) => {
        if (part.type === "error") throw part.error;
        check(part);
      },
      (error) => explain(error, explainStreamFailure),
    );
    return { ...result, stream };
  } catch (error) {
    throw explain(error, explainServiceFailure);
  }
}

/** The same model, with every call made on the given terms. */
export function guarded(model: OpenAIModel, terms: Terms): OpenAIModel {
  return wrap(model, {
    doGenerate: (call) => guard(call, model.doGenerate.bind(model), terms),
    doStream: (call) => guard(call, model.doStream.bind(model), terms),
  });
}
