import type { Plugin } from "esbuild";
import { type Edit, patchPackage } from "./patch-package.ts";

/** Mastra makes a new Ajv for each schema, and each would compile the schema of schemas again. */
function shareSchemaCheck(edit: Edit): void {
  edit(/^var import__2020 = /gm, "const schemaCheckers = new Map(); $&");
  edit(
    "this.#ajvInstance = ajv;",
    `$& if (!this.#options.ajvOptions) {
      const Class = ajv.constructor;
      if (!schemaCheckers.has(Class)) schemaCheckers.set(Class, import_dist.default(new Class({ allErrors: true, strict: false })));
      const checker = schemaCheckers.get(Class), draft = this.#schema.$schema;
      if (typeof draft !== "string" || checker.getSchema(draft)) ajv.validateSchema = checker.validateSchema.bind(checker);
    }`,
  );
}

/** Has Mastra check JSON Schemas with one compiled checker for each draft. */
export const sharedSchemaCheck: Plugin = {
  name: "shared-schema-check",
  setup(build) {
    patchPackage(build, "@mastra/schema-compat/dist/json-schema-[^.]{8}.js", shareSchemaCheck);
    patchPackage(build, "@mastra/mcp/dist/index.js", shareSchemaCheck);
  },
};
