// POST /v1/embeddings. It is apart from index.ts, so that only the stages that
// embed have to load it.
import { createOpenAI, type OpenAIProvider } from "@ai-sdk/openai";
import * as z from "zod";
import { ApiError, failureResponse } from "./errors.ts";
import {
  countTokens,
  createOpenAIStandIn,
  type Failure,
  type OpenAIStandIn,
  type OpenAIStandInOptions,
  STAND_IN_API_KEY,
  STAND_IN_URL,
} from "./index.ts";
import { unknownModel } from "./models.ts";
import { parseBody } from "./request.ts";
import { wordVector } from "./word-vector.ts";

const DIMENSIONS = new Map([
  ["text-embedding-3-small", 1536],
  ["text-embedding-3-large", 3072],
]);
const MOST_TOKENS = 8192;

const bodySchema = z.strictObject({
  model: z.string(),
  input: z.preprocess(
    (input) => (typeof input === "string" ? [input] : input),
    z.array(z.string().min(1)).min(1).max(2048),
  ),
  dimensions: z.int().min(1).optional(),
  encoding_format: z.enum(["float", "base64"]).default("float"),
  user: z.string().optional(),
});

function readBody(json: unknown) {
  const body = parseBody(bodySchema, json);
  const most = DIMENSIONS.get(body.model);
  if (!most) throw unknownModel(body.model);
  const { dimensions = most } = body;
  if (dimensions > most) {
    throw new ApiError(`This model has at most ${most} dimensions.`, {
      param: "dimensions",
    });
  }
  if (body.input.some((text) => countTokens(text) > MOST_TOKENS)) {
    throw new ApiError(`An input is longer than ${MOST_TOKENS} tokens.`, {
      param: "input",
    });
  }
  return { ...body, dimensions };
}

const toBase64 = (vector: number[]): string =>
  btoa(String.fromCharCode(...new Uint8Array(new Float32Array(vector).buffer)));

export interface EmbeddingOptions extends OpenAIStandInOptions {
  /** Sees the texts of each request, and may answer with a failure. */
  onEmbed?(texts: string[]): Failure | undefined;
}

export interface EmbeddingStandIn extends OpenAIStandIn {
  /** The real provider's embedding model, wired to this fetch. */
  embedder(id?: string): ReturnType<OpenAIProvider["embedding"]>;
}

/** The OpenAI stand-in, with embeddings too. */
export function createEmbeddingStandIn(
  options: EmbeddingOptions = {},
): EmbeddingStandIn {
  function embed(json: unknown): Response {
    const { model, input, dimensions, encoding_format } = readBody(json);
    const failure = options.onEmbed?.(input);
    if (failure) return failureResponse(failure);
    const data = input.map((text, index) => {
      const vector = wordVector(text, dimensions);
      const embedding = encoding_format === "float" ? vector : toBase64(vector);
      return { object: "embedding", index, embedding };
    });
    const tokens = countTokens(input.join(""));
    const usage = { prompt_tokens: tokens, total_tokens: tokens };
    return Response.json({ object: "list", data, model, usage });
  }

  const standIn = createOpenAIStandIn(options, {
    "POST /v1/embeddings": embed,
  });
  const provider = createOpenAI({
    apiKey: options.apiKey ?? STAND_IN_API_KEY,
    baseURL: STAND_IN_URL,
    fetch: standIn.fetch,
  });
  return {
    ...standIn,
    embedder: (id = "text-embedding-3-small") => provider.embedding(id),
  };
}
