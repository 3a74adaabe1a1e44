import type { Action, ToolName } from "./plan.ts";

export type Tool = (name: ToolName, query: string) => Promise<string>;

/** Ends a run early, with a reason. */
export class Halt extends Error {}

export class Session {
  readonly trace: {
    step: ToolName;
    status: "complete" | "failed";
    attempt: number;
  }[] = [];

  constructor(
    private readonly tool: Tool,
    private callsLeft: number,
  ) {}

  /** Halts as soon as the actions that remain cannot fit. */
  reserve(calls: number): void {
    if (calls > this.callsLeft) throw new Halt("call budget exhausted");
  }

  async perform(action: Action, limit: number, attempt = 1): Promise<string> {
    this.reserve(1);
    this.callsLeft--;
    const text = await Promise.resolve()
      .then(() => this.tool(action.tool, action.query))
      .then((output) => output.trim())
      .catch(() => undefined);
    const status = text ? "complete" : "failed";
    this.trace.push({ attempt, status, step: action.tool });
    if (text) return text;
    if (attempt === limit) throw new Halt(`Gave up on "${action.query}".`);
    return this.perform(action, limit, attempt + 1);
  }
}
