// What a stage and the page exchange, as JSON, while the learner is the model.

export interface Shape {
  type?: string | string[];
  properties?: Record<string, Shape>;
  items?: Shape;
  anyOf?: Shape[];
}

interface Call {
  name: string;
  arguments: unknown;
}

/** All that a request tells a model. */
export interface ShownRequest {
  instructions: string;
  messages: { role: string; text: string; name?: string; toolCalls?: Call[] }[];
  tools: { name: string; description: string; parameters: Shape }[];
  toolChoice: "auto" | "none" | "required" | { name: string };
  /** What a structured reply must fit. */
  schema?: Shape;
}

export type HandReply = { text: string } | { json: unknown } | { toolCalls: Call[] };
