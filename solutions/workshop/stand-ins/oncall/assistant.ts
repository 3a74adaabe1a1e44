import { errorIn, resultsOf, userTexts } from "../general/agent.ts";
import { argumentsFor, chooseTool } from "../general/tools.ts";
import type { Rule } from "../openai/index.ts";

const TROUBLE =
  /\b(wrong|down|slow|fail\w*|errors?|stuck|healthy|happen\w*)\b/i;

/** Every piece of text in a tool's result, whatever its shape. */
export function textsIn(value: unknown): string[] {
  if (typeof value === "string") return value.split("\n");
  return Object.values(Object(value) as object).flatMap(textsIn);
}

function diagnose(log: unknown): string | undefined {
  const lines = textsIn(log);
  const last = (level: string) =>
    lines.findLast((line) => line.includes(level));
  const worst = last("ERROR") ?? last("WARN");
  if (!worst) return last("INFO") && "The log shows no warning and no error.";
  return `The line that matters most in the log is “${worst}”. If you want the service restarted, tell me so, and I will ask for approval.`;
}

/** An agent with `readLogs`: looks into trouble, and says what the log shows. */
export const assistant: Rule = (request) => {
  const readLogs = request.tools.find(({ name }) => name === "readLogs");
  if (!readLogs || request.toolChoice !== "auto") return undefined;

  const [first, second] = resultsOf(request);
  if (first) {
    const isLog = first.name === "readLogs" && !errorIn(first.result);
    const text = isLog && !second && diagnose(first.result);
    return text ? { text } : undefined;
  }

  const question = userTexts(request).at(-1) ?? "";
  if (!TROUBLE.test(question) || chooseTool(question, request.tools))
    return undefined;
  const { value, missing } = argumentsFor(readLogs, question);
  return missing.length === 0
    ? { toolCalls: [{ name: readLogs.name, arguments: value }] }
    : undefined;
};
