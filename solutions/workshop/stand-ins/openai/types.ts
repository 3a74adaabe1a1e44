/** The parts of JSON Schema that the stand-ins read. */
export interface JsonSchema {
  type?: string | string[];
  description?: string;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  additionalProperties?: boolean | JsonSchema;
  items?: JsonSchema;
  anyOf?: JsonSchema[];
  enum?: unknown[];
  [keyword: string]: unknown;
}

export interface ToolCall {
  id: string;
  name: string;
  arguments: unknown;
}

export type Message =
  | { role: "user"; text: string }
  | { role: "assistant"; text: string; toolCalls: ToolCall[] }
  | { role: "tool"; text: string; callId: string; name: string };

export interface ToolDefinition {
  name: string;
  description: string;
  parameters: JsonSchema;
}

/** What the model was asked, whichever of the two APIs carried it. */
export interface ModelRequest {
  api: "responses" | "chat";
  model: string;
  stream: boolean;
  /** Every system and developer message, joined. */
  instructions: string;
  messages: Message[];
  tools: ToolDefinition[];
  toolChoice: "auto" | "none" | "required" | { name: string };
  /** The shape asked for by structured output. */
  schema?: JsonSchema;
  temperature?: number;
  topP?: number;
  /** The instructions and every message, as one string. */
  text: string;
}

export interface Usage {
  inputTokens: number;
  outputTokens: number;
}

export type Failure = "rate-limit" | "quota" | "server" | "html" | "network";

/** What the model says. It is sent as given, so that it can break the rules. */
export type Answer = (
  | { text: string }
  | { json: unknown }
  | { toolCalls: { name: string; arguments: unknown }[] }
  | { refusal: string }
) & { usage?: Usage };

export type Reply = Answer | { failure: Failure };

export type Responder = (request: ModelRequest) => Reply | Promise<Reply>;

export type ScriptEntry = Reply | Responder;

/** Answers the requests that it recognises, and passes on the rest. */
export type Rule = (request: ModelRequest) => Reply | undefined;

/** An answer, ready to be written in either wire format. */
export interface Output {
  id: string;
  text?: string;
  refusal?: string;
  toolCalls: { id: string; name: string; arguments: string }[];
  usage: Usage;
}

/** One of the two APIs: how its requests are read and its replies written. */
export interface Endpoint {
  read(body: unknown): {
    request: ModelRequest;
    write(output: Output): Response;
  };
}
