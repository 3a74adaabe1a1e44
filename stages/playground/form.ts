import type { Field, Form } from "workshop/playground";

/** A menu whose values are the keys, and whose labels are the values. */
export function menu(
  name: string,
  label: string,
  choices: Record<string, string>,
): Field {
  const options = Object.entries(choices).map(([value, text]) => ({
    value,
    label: text,
  }));
  return { name, label, options };
}

/** Samples that each fill in one field, from label to text. */
export function samplesOf(
  field: string,
  texts: Record<string, string>,
): NonNullable<Form["samples"]> {
  return Object.entries(texts).map(([label, text]) => ({
    label,
    values: { [field]: text },
  }));
}

export const pretty = (value: unknown): string =>
  JSON.stringify(value, null, 2);

export function readJson(text = ""): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const reason = (error as Error).message;
    throw new Error(`What you typed is not JSON. ${reason}`, { cause: error });
  }
}
