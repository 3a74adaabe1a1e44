import { parse, type ParseError, type ParserPlugin } from "@babel/parser";
import type { File } from "@babel/types";
import { SourceError } from "../source-error.ts";
import { stripTypes } from "./strip-types.ts";

const isTypeScript = (file: string): boolean => /\.[cm]?tsx?$/.test(file);

function syntaxOf(file: string): ParserPlugin[] {
  const proposals: ParserPlugin[] = ["decorators", "decoratorAutoAccessors"];
  return isTypeScript(file) ? [...proposals, "typescript"] : proposals;
}

export function syntaxError(file: string, line: number, cause: string): SourceError {
  return new SourceError(`Syntax error in ${file}, line ${line}: ${cause}`, { file, line });
}

/** Babel's parser makes some of the type checker's complaints. Vitest makes these ones too. */
const refusedTypeScript = new Set(
  `AbstractMethodHasImplementation AbstractPropertyHasInitializer ClassMethodHasDeclare
  ClassMethodHasReadonly ConstructorHasTypeParameters DeclaratorDefiniteAssertionWithInitializer
  DeclareClassFieldHasInitializer DeclareFunctionHasImplementation DuplicateAccessibilityModifier
  DuplicateModifier EmptyHeritageClauseType EmptyTypeArguments EmptyTypeParameters
  InitializerNotAllowedInAmbientContext InvalidModifierOnTypeMember InvalidModifiersOrder
  OptionalTypeBeforeRequired PrivateElementHasAccessibility TypeImportCannotSpecifyDefaultAndNamed
  UnexpectedParameterModifier UnexpectedReadonly UnsupportedParameterPropertyKind`.split(/\s+/),
);

function stopsVitest({
  syntaxPlugin,
  reasonCode,
}: ParseError & { syntaxPlugin?: string }): boolean {
  if (syntaxPlugin === "typescript") return refusedTypeScript.has(reasonCode);
  return reasonCode !== "ModuleExportUndefined";
}

/** Babel no longer reads the older word for `with`, as in `from "./a.json" assert { … }`. */
const olderAttributes = /(\.json["'][ \t]*)assert(?=\s*\{\s*type\b)/g;

function parseSource(file: string, source: string): File {
  try {
    const tree = parse(source.replace(olderAttributes, "$1with"), {
      sourceType: "module",
      plugins: syntaxOf(file),
      errorRecovery: true,
      attachComment: false,
    });
    const error = tree.errors?.find(stopsVitest);
    if (error) throw error;
    return tree;
  } catch (error) {
    if (error instanceof RangeError) throw syntaxError(file, 1, "The code is nested too deeply.");
    const { message, loc } = error as ParseError;
    throw syntaxError(file, loc?.line ?? 1, message.replace(/ \(\d+:\d+\)$/, ""));
  }
}

/** A new syntax tree of a script, without its types. Throws a `SourceError` if there is none. */
export function parseModule(file: string, source: string): File {
  const tree = parseSource(file, source);
  if (isTypeScript(file)) {
    stripTypes(tree, (node, cause) => syntaxError(file, node?.loc?.start.line ?? 1, cause));
  }
  return tree;
}
