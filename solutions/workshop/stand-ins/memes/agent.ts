import { errorIn, resultsOf, smallTalk, userTexts } from "../general/agent.ts";
import { fill } from "../general/fill.ts";
import { chooseTool } from "../general/tools.ts";
import { isQuestion, stemsOf } from "../general/words.ts";
import type { ModelRequest, Rule } from "../openai/index.ts";

const OPENERS = [
  "That deserves a picture.",
  "Here it is.",
  "I cannot fix it, but I can frame it.",
  "I have escalated this to the art department.",
];

const ORDER =
  /^(please |can you |could you )*(make|create|draw)( me)? (a|another) (meme|one) (about|of|for|on):? /i;
const REQUEST =
  /^\W*(please |(can|could|would|do) you |now )*(make|try|change|use|add|remove|tell|write|give|show|explain|translate|help|remind|my name is|call me|i (love|like)(?! (it )?(how|when)))\b|^(can|could|would|do) you\b/i;
const ABOUT_THE_MEME =
  stemsOf(`funny funnier joke meme caption picture template different
  better worse shorter longer good bad wrong redo yes nope`);

/** It has a subject of its own, and is no question, order or remark on the last meme. */
function isComplaint(text: string): boolean {
  if (smallTalk(text) || REQUEST.test(text)) return false;
  const asks = /\?$|^(wh\w+|how)('s| is| are| did| do| can)\b/i.test(text);
  if (asks && isQuestion(text) && !/^why\b/i.test(text)) return false;
  return stemsOf(text).some((word) => !ABOUT_THE_MEME.includes(word));
}

/** Temperature widens the choice of words, and top-p narrows it again. */
function opener({ temperature = 0, topP = 1 }: ModelRequest): string {
  const reach = Math.min(1, temperature) * topP * OPENERS.length;
  return OPENERS[Math.floor(Math.random() * reach)] ?? "";
}

/** Passes a complaint to the tool that takes one, and shows the picture that comes back. */
export const memeAgent: Rule = (request) => {
  const tool = request.tools.find(({ parameters }) =>
    JSON.stringify(parameters).includes('"complaint":'),
  );
  if (!tool) return undefined;
  const [made] = resultsOf(request);
  if (made?.name === tool.name) {
    const error = errorIn(made.result);
    if (error) return { text: `No meme was made. ${error}` };
    const { imageUrl, pageUrl } =
      Object(made.result).result ?? Object(made.result);
    return (
      imageUrl && {
        text: `${opener(request)}\n\n![meme](${imageUrl})\n\n[Share](${pageUrl})`,
      }
    );
  }

  const text = userTexts(request).at(-1) ?? "";
  const others = request.tools.filter((other) => other !== tool);
  const isWanted =
    ORDER.test(text) || (isComplaint(text) && !chooseTool(text, others));
  if (made || !isWanted || request.toolChoice === "none") return undefined;
  const complaint = text.replace(ORDER, "");
  const { value, missing } = fill(tool.parameters, ({ name }) =>
    name === "complaint" ? complaint : undefined,
  );
  return missing.length > 0
    ? undefined
    : { toolCalls: [{ name: tool.name, arguments: value }] };
};
