import type { Plugin } from "esbuild";
import { patchPackage } from "./patch-package.ts";

/** Code that has a new `ajv` check `schema` with the checker that all of its class share. */
const useSharedChecker = (schema: string, options: string): string => `if (!${options}) {
  const Class = ajv.constructor;
  if (!schemaCheckers.has(Class)) schemaCheckers.set(Class, import_dist.default(new Class({ allErrors: true, strict: false })));
  const checker = schemaCheckers.get(Class), draft = ${schema}.$schema;
  if (typeof draft !== "string" || checker.getSchema(draft)) ajv.validateSchema = checker.validateSchema.bind(checker);
}`;

/** Each file, and where in it the new Ajv is ready. */
const places: [path: string, after: string, code: string][] = [
  [
    "@mastra/schema-compat/dist/standard-schema/adapters/validation-runtime.js",
    "(0, import_dist.default)(ajv);",
    useSharedChecker("schema", "ajvOptions"),
  ],
  [
    "@mastra/mcp/dist/index.js",
    "this.#ajvInstance = ajv;",
    useSharedChecker("this.#schema", "this.#options.ajvOptions"),
  ],
];

/** Mastra makes a new Ajv for each schema, and each would compile the schema of schemas again. */
export const sharedSchemaCheck: Plugin = {
  name: "shared-schema-check",
  setup(build) {
    for (const [path, after, code] of places) {
      patchPackage(build, path, (edit) => {
        edit(/^var import__2020 = /gm, "const schemaCheckers = new Map(); $&");
        edit(after, () => after + code);
      });
    }
  },
};
