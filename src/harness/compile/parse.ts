import { parse, type ParseError, type ParserPlugin } from "@babel/parser";
import type { File } from "@babel/types";
import { SourceError } from "../source-error.ts";
import { stripTypes } from "./strip-types.ts";
import { findUnclosed } from "./unclosed.ts";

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
  const read = (text: string): ReturnType<typeof parse> =>
    parse(text.replace(olderAttributes, "$1with"), {
      sourceType: "module",
      plugins: syntaxOf(file),
      errorRecovery: true,
      attachComment: false,
    });
  function tryRead(text: string): File | undefined {
    try {
      const tree = read(text);
      // An export that an unclosed block has taken in is no new mistake.
      const errors = tree.errors?.filter((it) => it.reasonCode !== "UnexpectedImportExport");
      return errors?.some(stopsVitest) ? undefined : tree;
    } catch {
      return undefined;
    }
  }

  try {
    const tree = read(source);
    const error = tree.errors?.find(stopsVitest);
    if (error) throw error;
    return tree;
  } catch (error) {
    if (error instanceof RangeError) throw syntaxError(file, 1, "The code is nested too deeply.");
    const { message, loc } = error as ParseError;
    const noticed = { line: loc?.line ?? 1, cause: message.replace(/ \(\d+:\d+\)$/, "") };
    const { line, cause } = findUnclosed(source, noticed.line, tryRead) ?? noticed;
    throw syntaxError(file, line, cause);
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
