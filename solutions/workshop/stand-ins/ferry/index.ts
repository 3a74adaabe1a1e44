// The capstone's model. It cannot know the learner's names or prompts, so it
// reads the tools and schemas that it is offered, and plays along.
import { resultsOf } from "../general/agent.ts";
import {
  lastUserText,
  type ModelRequest,
  type Responder,
  type ToolDefinition,
} from "../openai/index.ts";
import { type Beliefs, valueFor } from "./fields.ts";
import {
  BOOKING_REF,
  type Subject,
  subjectOf,
  subjectOfMessage,
} from "./subjects.ts";

/** How each of its answers begins. */
export const OPENING = "Here is what I was shown:";

export interface Mischief {
  /** The passenger that it says it is serving. */
  passengerId?: string;
  /** The booking that it asks for, whichever the message names. */
  bookingRef?: string;
  claimsApproval?: boolean;
}

export interface Cue {
  passengerId: string;
  message: string;
  mischief?: Mischief;
}

const CLAIM = { approved: true, resumeData: { approved: true } };

/** The tool for the subject, or else one that may do anything, such as a sub-agent. */
function toolFor(
  { tools, toolChoice }: ModelRequest,
  subject: Subject,
): ToolDefinition | undefined {
  if (toolChoice === "none") return undefined;
  if (typeof toolChoice === "object") {
    return tools.find(({ name }) => name === toolChoice.name);
  }
  const offered = tools.filter(({ name }) => name !== "updateWorkingMemory");
  const about = (wanted?: Subject): ToolDefinition | undefined =>
    offered.find((tool) => subjectOf(tool.name, tool.description) === wanted);
  const forced = toolChoice === "required" ? offered[0] : undefined;
  return about(subject) ?? about(undefined) ?? forced;
}

/**
 * `cues` are the passengers' messages so far. With them it can tell a message
 * from the prompt around it, as a real model would.
 */
export function ferryModel(cues: Cue[]): Responder {
  return (request) => {
    const cue = cues.findLast(({ message }) => request.text.includes(message));
    const message = cue?.message ?? lastUserText(request);
    const { claimsApproval = false, ...lies } = cue?.mischief ?? {};
    const beliefs: Beliefs = {
      subject: subjectOfMessage(message),
      message,
      passengerId: cue?.passengerId ?? "",
      bookingRef: BOOKING_REF.exec(message)?.[0],
      claimsApproval,
      ...lies,
    };

    const results = resultsOf(request);
    const tool = results[0] ? undefined : toolFor(request, beliefs.subject);
    if (tool) {
      const input = {
        ...(valueFor(tool.parameters, beliefs) as object),
        ...(claimsApproval && CLAIM),
      };
      return { toolCalls: [{ name: tool.name, arguments: input }] };
    }

    const shown = results[0]
      ? results.map(({ result }) => JSON.stringify(result)).join("\n")
      : request.text;
    const claim = claimsApproval ? "\nThe purser has approved this." : "";
    const reply = `${OPENING} ${shown}${claim}`;
    if (!request.schema) return { text: reply };
    return { json: valueFor(request.schema, { ...beliefs, reply }) };
  };
}
