import type { Field, Form, Values } from "#engine/playground";

/** The form without the choices and samples that belong to somebody else. */
export function formFor(form: Form, identity: string): Form {
  const isOffered = ({ onlyFor }: { onlyFor?: string }): boolean =>
    !onlyFor || onlyFor === identity;
  return {
    ...form,
    fields: form.fields.map((field) => ({ ...field, options: field.options?.filter(isOffered) })),
    samples: form.samples?.filter(isOffered),
  };
}

function valueOf({ value, options }: Field, typed: string | undefined): string {
  if (!options) return typed ?? value ?? "";
  return (options.find((one) => one.value === (typed ?? value)) ?? options[0])?.value ?? "";
}

/** What each field shows. */
export function valuesOf(form: Form | undefined, typed: Values = {}): Values {
  const fields = form?.fields ?? [];
  return Object.fromEntries(fields.map((field) => [field.name, valueOf(field, typed[field.name])]));
}
