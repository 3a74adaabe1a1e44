import { resultsOf, userTexts } from "../general/agent.ts";
import { isQuestion, NEGATED, wordsIn } from "../general/words.ts";
import type { Rule } from "../openai/index.ts";

const WORKFLOW = "workflow-rollingRestart";

/** An agent with two ways to restart: the tool for one service, the workflow for more. */
export const rollingRestart: Rule = (request) => {
  const { tools, toolChoice } = request;
  const restart = tools.find(({ name }) => name === "restartService");
  const hasBoth = restart && tools.some(({ name }) => name === WORKFLOW);
  if (!hasBoth || toolChoice !== "auto" || resultsOf(request)[0])
    return undefined;

  const text = userTexts(request).at(-1) ?? "";
  const words = wordsIn(text.replace(NEGATED, "").toLowerCase());
  if (isQuestion(text) || !words.includes("restart")) return undefined;

  const known = restart.parameters.properties?.service?.enum ?? [];
  const services = words
    .slice(words.indexOf("restart"))
    .filter((word) => known.includes(word));
  const [service, another] = services;
  if (!service) return undefined;
  const call = another
    ? { name: WORKFLOW, arguments: { inputData: { services } } }
    : { name: restart.name, arguments: { service } };
  return { toolCalls: [call] };
};
