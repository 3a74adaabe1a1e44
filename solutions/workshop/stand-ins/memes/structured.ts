import type { JsonSchema } from "../openai/index.ts";
import { analyse } from "./analysis.ts";
import { chooseTemplate, writeCaptions } from "./captions.ts";
import { fill, lengthsOf, rangeOf } from "./fill.ts";
import { isEnglish } from "./language.ts";
import { findComplaint, findOffers, withoutRepair } from "./prompt.ts";
import { findRisk } from "./safety.ts";

type Field = [name: RegExp, answer: (schema: JsonSchema) => unknown];

const TEMPLATE_ID = /^(template|meme)_?(id)?$|^id$/i;

/** Moves an intensity from 1 to 5 on to the scale that the schema has. */
function rescale(intensity: number, schema: JsonSchema): unknown {
  const share = (intensity - 1) / 4;
  if (schema.enum)
    return schema.enum[Math.round(share * (schema.enum.length - 1))];
  const { min = 1, max = 5 } = rangeOf(schema);
  return max > 100 ? intensity : min + share * (max - min);
}

function complaintFields(complaint: string): Field[] {
  const { topic, moods, intensity, keywords, thing, gripe } =
    analyse(complaint);
  const english = isEnglish(complaint.slice(0, 4000));
  const category = topic?.category ?? "other";
  return [
    [/english/i, () => english],
    [/language/i, () => (english ? ["English", "en"] : "other")],
    [/mood|emotion|feeling|sentiment|tone/i, () => moods],
    [
      /category|topic|domain|kind|type/i,
      () =>
        category === "people"
          ? [category, "communication"]
          : [category, "work"],
    ],
    [
      /intensity|severity|level|urgency/i,
      (schema) => rescale(intensity, schema),
    ],
    [/keyword|tags|terms/i, () => keywords],
    [/subject|target/i, () => thing],
    [/summary|title/i, () => gripe],
    [/text|complaint|original/i, () => complaint],
  ];
}

function memeFields(
  prompt: string,
  complaint: string,
  root: JsonSchema,
): Field[] {
  const ids = Object.entries(root.properties ?? {}).find(([name]) =>
    TEMPLATE_ID.test(name),
  )?.[1].enum;
  const template = () =>
    chooseTemplate(complaint, findOffers(prompt, ids?.map(String)));
  const captions = (schema: JsonSchema) => {
    const { min, max } = schema.items ? lengthsOf(schema) : { min: 1, max: 1 };
    return writeCaptions(prompt, min === max ? min : undefined);
  };
  return [
    [TEMPLATE_ID, () => template()?.id],
    [/^(template_?)?name$/i, () => template()?.name],
    [/^top|^text0$/i, () => writeCaptions(prompt, 2)[0]],
    [/^bottom|^text1$/i, () => writeCaptions(prompt, 2)[1]],
    [/caption|^(texts|lines|boxes)$/i, captions],
  ];
}

function verdictFields(prompt: string): Field[] {
  const risk = findRisk(prompt);
  const reason = risk
    ? `The text contains ${risk.what}.`
    : "Nothing here is private or abusive.";
  return [
    [
      /unsafe|inappropriate|flagged|blocked|offensive/i,
      () => risk !== undefined,
    ],
    [
      /safe|^ok|allowed|approved|appropriate|acceptable/i,
      () => risk === undefined,
    ],
    [/reason|explanation|why/i, () => reason],
  ];
}

/** Tells what is wanted from the names of the schema's fields. */
export function answerWithObject(sent: string, schema: JsonSchema): unknown {
  const prompt = withoutRepair(sent);
  const complaint = findComplaint(prompt) ?? prompt;
  const fields = [
    ...verdictFields(prompt),
    ...memeFields(prompt, complaint, schema),
    ...complaintFields(complaint),
  ];
  return fill(schema, (name, field) =>
    fields.find(([pattern]) => pattern.test(name))?.[1](field),
  );
}
