import {
  lastUserText,
  type ModelRequest,
  type Reply,
} from "../openai/index.ts";
import { takeTurn } from "./agent.ts";
import { answerWithObject } from "./structured.ts";

/** The offline model for part 2. It sees the request, and nothing else. */
export function memeRules(request: ModelRequest): Reply {
  return request.schema
    ? { json: answerWithObject(lastUserText(request), request.schema) }
    : takeTurn(request);
}
