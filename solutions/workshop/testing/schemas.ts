import { expect } from "vitest";

/** The part of a schema that is the same in every library. */
interface StandardSchema {
  "~standard": { validate(value: unknown): unknown };
}

/** Checks that a declared schema takes this value, and not just anything. */
export async function expectFits(
  schema: unknown,
  value: unknown,
  name: string,
) {
  expect(schema, name).toBeDefined();
  const issuesOf = async (input: unknown) => {
    const result = await (schema as StandardSchema)["~standard"].validate(
      input,
    );
    return (result as { issues?: unknown }).issues;
  };
  expect(
    await issuesOf(value),
    `what ${name} finds wrong with a right value`,
  ).toBeUndefined();
  expect(await issuesOf({}), `what ${name} finds wrong with {}`).toBeDefined();
}
