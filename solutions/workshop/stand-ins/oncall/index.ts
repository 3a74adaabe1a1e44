import type { Rule } from "../openai/index.ts";
import { assistant } from "./assistant.ts";
import { rollingRestart } from "./rolling-restart.ts";
import { runbooks } from "./runbooks.ts";
import { triage } from "./triage.ts";
import { team } from "./team.ts";

/** One rule for each of part 4's agents. The most particular goes first. */
const RULES: Rule[] = [triage, runbooks, rollingRestart, team, assistant];

/** The offline model for part 4. It sees the request, and nothing else. */
export const oncallRules: Rule = (request) =>
  RULES.values()
    .map((rule) => rule(request))
    .find((reply) => reply !== undefined);
