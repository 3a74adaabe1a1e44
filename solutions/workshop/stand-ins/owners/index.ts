import { chooseTool } from "../general/tools.ts";
import { lastUserText, type Rule } from "../openai/index.ts";
import { assist, ON_TOPIC } from "./assistant.ts";
import { extract } from "./extraction.ts";

const OWN_TOOLS = ["listUnits", "readUnit"];

/** The offline model for part 3. It sees the request, and nothing else. */
export const ownerRules: Rule = (request) => {
  const { tools } = request;
  const form = tools.find(({ name }) => name === "submit")?.parameters;
  if (form?.properties?.unitId) return extract(request, form);

  const question = lastUserText(request);
  const isAssistant = tools.some(({ name }) => OWN_TOOLS.includes(name));
  if (!isAssistant || !ON_TOPIC.test(question)) return undefined;
  // A tool that the learner has added may suit the question better.
  const suited = chooseTool(question, tools)?.name;
  return !suited || OWN_TOOLS.includes(suited) ? assist(request) : undefined;
};
