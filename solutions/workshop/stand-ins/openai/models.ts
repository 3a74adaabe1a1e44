import { DEFAULT_MODELS, isDefaultModel } from "../../../src/default-models.ts";
import { ApiError } from "./errors.ts";

/** The defaults, which can reason, and some older models, which cannot. */
export const MODELS = [
  ...Object.values(DEFAULT_MODELS),
  "gpt-4.1",
  "gpt-4.1-mini",
  "gpt-4o",
  "gpt-4o-mini",
];

export const EFFORTS = ["none", "low", "medium", "high", "xhigh", "max"];

interface Asked {
  api: "chat" | "responses";
  body: { model: string; temperature?: number; top_p?: number };
  effort?: string;
  tools?: unknown[];
}

function unsupported(param: string, why: string): ApiError {
  return new ApiError(`Unsupported parameter: '${param}' ${why}.`, {
    param,
    code: "unsupported_parameter",
  });
}

export function unknownModel(name: string): ApiError {
  return new ApiError(
    `The model \`${name}\` does not exist or you do not have access to it.`,
    { status: 404, param: "model", code: "model_not_found" },
  );
}

/** Refuses an unknown model, and parameters that the model does not take. */
export function checkModel({ api, body, effort, tools = [] }: Asked): void {
  if (!MODELS.includes(body.model)) throw unknownModel(body.model);
  const effortParam = api === "chat" ? "reasoning_effort" : "reasoning.effort";
  if (!isDefaultModel(body.model)) {
    if (effort) throw unsupported(effortParam, "needs a model that reasons");
    return;
  }
  if (effort === "none") return;
  const why = `needs '${effortParam}' set to 'none' with this model`;
  for (const param of ["temperature", "top_p"] as const) {
    if ((body[param] ?? 1) !== 1) throw unsupported(param, why);
  }
  if (api === "chat" && tools.length > 0) throw unsupported("tools", why);
}
