import { boundsOf, type Source } from "../general/fill.ts";
import { TEMPLATES } from "../imgflip/templates.ts";
import type { JsonSchema } from "../openai/index.ts";
import { analysisOf } from "./analysis.ts";
import { pictureFor, writeCaptions } from "./captions.ts";
import { findComplaint } from "./prompt.ts";
import { findRisk } from "./safety.ts";

/** One of ours if it is on offer. The rules know nothing of any other, so the first will do. */
function chooseTemplate(prompt: string, schema: JsonSchema): unknown {
  const complaint = findComplaint(prompt, false) ?? "";
  const ids =
    schema.enum ?? prompt.replace(complaint, "").match(/\b\d{4,}\b/g) ?? [];
  const wanted = TEMPLATES.find(({ name }) =>
    name.includes(pictureFor(complaint)),
  );
  return ids.find((id) => id === wanted?.id) ?? ids[0];
}

function captionsFor(prompt: string, schema: JsonSchema): string[] {
  const complaint = findComplaint(prompt, true);
  const brief = prompt.replace(complaint ?? "", "");
  const { min, max } = boundsOf(schema);
  const [, before, after] =
    /\b(\d\d?) (?:\w+ ){0,2}(?:caption|box)|box\w*(?: count)?\W+(\d\d?)\b/i.exec(
      brief,
    ) ?? [];
  const named = TEMPLATES.find(({ name }) => brief.includes(name))?.boxes
    .length;
  return writeCaptions(
    complaint,
    (min === max ? min : undefined) ?? named ?? Number(before ?? after ?? 2),
  );
}

/** What part 2's steps ask for, told by the names of the schema's fields. */
export function memeFields(prompt: string, root: JsonSchema): Source {
  const asks = (name: RegExp) =>
    Object.keys(root.properties ?? {}).some((key) => name.test(key));
  if (asks(/mood|emotion/i) && asks(/keyword|tags/i))
    return analysisOf(findComplaint(prompt, false) ?? prompt);
  return ({ name, schema }) => {
    if (name === "templateId") return chooseTemplate(prompt, schema);
    if (name === "captions") return captionsFor(prompt, schema);
    if (!asks(/^safe$/)) return undefined;
    const risk = findRisk(prompt);
    if (name === "safe") return !risk;
    const reason = risk
      ? `The text contains ${risk}.`
      : "The offline rules found nothing private or abusive.";
    return name === "reason" ? reason : undefined;
  };
}
