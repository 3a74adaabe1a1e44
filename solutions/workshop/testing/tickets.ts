import { expect } from "vitest";
import { random } from "./random.ts";

/** A value as it would be typed, with very long text cut short. */
export function show(value: unknown): string {
  if (typeof value === "string" && value.length > 70) {
    return `${JSON.stringify(value.slice(0, 20))}… (${value.length} characters)`;
  }
  if (typeof value === "string") return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(show).join(", ")}]`;
  if (typeof value !== "object" || value === null) return String(value);
  const fields = Object.entries(value).map(([key, v]) => `${key}: ${show(v)}`);
  return fields.length > 0 ? `{ ${fields.join(", ")} }` : "{}";
}

/** The same, cut short: a whole workflow run would bury the point. */
export function showBriefly(value: unknown): string {
  const text = show(value);
  return text.length > 200 ? `${text.slice(0, 200)}…` : text;
}

const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

/** Fails unless `action` throws. Returns the message of what it threw. */
export function expectThrow(call: string, action: () => unknown): string {
  let returned: unknown;
  try {
    returned = action();
  } catch (error) {
    return messageOf(error);
  }
  expect.fail(`${call} should throw, but returned ${show(returned)}`);
}

/** Fails unless `action` returns a promise that rejects. Returns the message. */
export async function expectRejection(call: string, action: () => unknown) {
  let promise: unknown;
  try {
    promise = action();
  } catch {
    expect.fail(`${call} should reject, but threw at once. Use async.`);
  }
  let returned: unknown;
  try {
    returned = await promise;
  } catch (error) {
    return messageOf(error);
  }
  expect.fail(`${call} should reject, but gave ${showBriefly(returned)}`);
}

export interface Action {
  tool: "lookup" | "update";
  query: string;
}

export const lookup = (query: string): Action => ({ tool: "lookup", query });
export const update = (query: string): Action => ({ tool: "update", query });

export function lookups(count: number): Action[] {
  return Array.from({ length: count }, (_, index) => lookup(`q${index + 1}`));
}

/** A valid plan that holds these actions. */
export function planOf(...actions: Action[]) {
  return {
    ticket: { id: "T-1", message: "Help" },
    actions,
    requiresApproval: actions.some(({ tool }) => tool === "update"),
  };
}

/** A ticket of made-up words, with `words` somewhere among them. */
export function madeUpTicket(label: string, ...words: string[]) {
  const { int, shuffle, word } = random(label);
  const filler = Array.from({ length: int(2, 5) }, word);
  return {
    id: `T-${int(100, 99_999)}`,
    message: shuffle([...filler, ...words]).join(" "),
  };
}

/** One reply from a scripted tool: text, or a function to run in its place. */
export type Reply = string | (() => Promise<string>);

export const throws = (value: unknown) => (): Promise<string> =>
  Promise.reject(value);

export const blanks = (count: number): Reply[] => Array(count).fill("");

/** A tool that gives these replies in turn, then "ok". It notes every call. */
export function scriptedTool(...replies: Reply[]) {
  const calls: { tool: string; query: string }[] = [];
  const keys: unknown[] = [];
  function tool(name: string, query: string, key?: unknown): Promise<string> {
    const reply = replies[calls.length] ?? "ok";
    calls.push({ tool: name, query });
    keys.push(key);
    return typeof reply === "string" ? Promise.resolve(reply) : reply();
  }
  return { tool, calls, keys };
}

/** Trace entries. */
export const completed = (step: string, attempt = 1) => ({
  step,
  status: "complete",
  attempt,
});
export const failed = (step: string, attempt = 1) => ({
  step,
  status: "failed",
  attempt,
});
