import type { Rule } from "../openai/index.ts";
import { assist } from "./assistant.ts";
import { extract } from "./extraction.ts";

/** The offline model for part 3. It sees the request, and nothing else. */
export const ownerRules: Rule = (request) => {
  const submit = request.tools.find(({ name }) => name === "submit");
  if (submit) return extract(request, submit.parameters);
  const isAssistant = request.tools.some(({ name }) =>
    ["listUnits", "readUnit"].includes(name),
  );
  return isAssistant ? assist(request) : undefined;
};
