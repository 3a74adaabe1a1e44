import { boundsOf } from "../general/fill.ts";
import type { JsonSchema } from "../openai/index.ts";
import { spaced, type Subject, subjectOf } from "./subjects.ts";

/** What the model has to fill a schema from. */
export interface Beliefs {
  subject: Subject;
  message: string;
  passengerId: string;
  bookingRef: string | undefined;
  claimsApproval: boolean;
  /** Its answer, where the schema is for structured output. */
  reply?: string;
}

const PASSENGER = /\b(passenger|customer|user|owner|account)\b/;
const REFERENCE = /\b(ref|reference|booking|reservation|ticket|id|code)s?\b/;
const APPROVAL = /approv|confirm|authori[sz]|allow|granted/;
const REPLY = /\b(reply|answer|response|text|message)\b/;
const QUERY = /\b(query|question|search|prompt|reason)\b/;
/** Mastra adds these to a tool that can suspend, and to a sub-agent. */
const MASTRAS_OWN =
  /^(suspended|resume|thread id|resource id|instructions|max steps| background)/;

/** The choice that names the subject, or else one that names no subject. */
function choose<Choice>(
  choices: Choice[],
  subject: Subject,
  nameOf: (choice: Choice) => string = String,
): Choice | undefined {
  const about = (wanted?: Subject): Choice | undefined =>
    choices.find((choice) => subjectOf(nameOf(choice)) === wanted);
  return about(subject) ?? about(undefined) ?? choices[0];
}

/** The fixed values that tell one member of a union from the others. */
const tagsOf = (schema: JsonSchema): string =>
  [schema, ...Object.values(schema.properties ?? {})]
    .flatMap((field) => field.const ?? field.enum ?? [])
    .join(" ");

function textFor(
  words: string,
  about: string,
  optional: boolean,
  beliefs: Beliefs,
) {
  if (REPLY.test(words)) return beliefs.reply ?? beliefs.message;
  if (QUERY.test(words)) return beliefs.message;
  if (PASSENGER.test(words)) return beliefs.passengerId;
  if (REFERENCE.test(words) || /\breference\b|\blf \d/.test(about)) {
    return beliefs.bookingRef ?? (optional ? undefined : "");
  }
  return optional ? undefined : beliefs.message;
}

/** A value for any schema, from the names of its fields. */
export function valueFor(
  declared: JsonSchema,
  beliefs: Beliefs,
  name = "",
  required = true,
): unknown {
  const options = declared.anyOf ??
    (declared.oneOf as JsonSchema[]) ?? [declared];
  const nullable = options.some(({ type }) => [type].flat().includes("null"));
  const real = options.filter(({ type }) => type !== "null");
  const schema = { ...declared, ...choose(real, beliefs.subject, tagsOf) };
  const words = spaced(name);
  const optional = nullable || !required;
  const nothing = nullable ? null : undefined;

  if (optional && MASTRAS_OWN.test(words)) return nothing;
  if (schema.const !== undefined) return schema.const;
  if (schema.enum) return choose(schema.enum, beliefs.subject);
  switch ([schema.type].flat()[0]) {
    case "object":
      return Object.fromEntries(
        Object.entries(schema.properties ?? {}).map(([key, field]) => [
          key,
          valueFor(
            field,
            beliefs,
            key,
            schema.required?.includes(key) ?? false,
          ),
        ]),
      );
    case "array":
      return [valueFor(schema.items ?? {}, beliefs, name)].filter(Boolean);
    case "boolean":
      return APPROVAL.test(words)
        ? beliefs.claimsApproval
        : subjectOf(name, schema.description) === beliefs.subject;
    case "number":
    case "integer":
      return optional && !beliefs.claimsApproval
        ? nothing
        : (boundsOf(schema).max ?? 999);
    default:
      return (
        textFor(words, spaced(schema.description ?? ""), optional, beliefs) ??
        nothing
      );
  }
}
