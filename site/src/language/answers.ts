// Turns TypeScript's answers into plain data for the editor.
import type TypeScript from "typescript";
import type { Project } from "./project.ts";

export interface Span {
  from: number;
  to: number;
}

export interface Problem extends Span {
  message: string;
  /** The steps by which TypeScript got to the message, outermost first. */
  context: string;
}

export interface Description {
  signature: { text: string; kind: string }[];
  documentation: string;
}

export interface Suggestion {
  name: string;
  kind: string;
  /** Lower is likelier. */
  rank: number;
  insertText: string;
  /** Set when it replaces something other than the word at the cursor. */
  replaces?: Span;
  /** Set when it is not imported yet. */
  importFrom?: string;
  source?: string;
  data?: TypeScript.CompletionEntryData;
}

export interface SuggestionDetails extends Description {
  /** The import that it needs. */
  edits: (Span & { insert: string })[];
}

const preferences: TypeScript.UserPreferences = {
  includeCompletionsWithInsertText: true,
  includeCompletionsForModuleExports: true,
  importModuleSpecifierEnding: "js",
  quotePreference: "double",
  // Only the workspace's own exports are offered: listing Mastra's would take seconds.
  autoImportFileExcludePatterns: ["/node_modules"],
};

const spanOf = ({ start, length }: TypeScript.TextSpan): Span => ({
  from: start,
  to: start + length,
});

/** TypeScript puts the cause last, which with Mastra's types is a screen away. */
function causeFirst(text: string): Pick<Problem, "message" | "context"> {
  const lines = text.split("\n");
  const oneChain = lines.every((line, depth) => line.search(/\S/) === depth * 2);
  const cause = lines.findLastIndex((line) =>
    /^\s*Property '.*' (is missing|is optional)/.test(line),
  );
  const [message = ""] = lines.splice(oneChain ? cause : 0, 1);
  return { message: message.trim(), context: lines.join("\n") };
}

export function problemsIn({ ts, service }: Project, file: string): Problem[] {
  const syntax = service.getSyntacticDiagnostics(file);
  // Until the code parses, its type errors are only echoes of that.
  const found = syntax.length > 0 ? syntax : service.getSemanticDiagnostics(file);
  return found.map(({ start = 0, length = 0, messageText }) => ({
    ...spanOf({ start, length }),
    ...causeFirst(ts.flattenDiagnosticMessageText(messageText, "\n")),
  }));
}

function describe(
  { ts }: Project,
  { displayParts = [], documentation, tags = [] }: Partial<TypeScript.QuickInfo>,
): Description {
  const deprecations = tags
    .filter(({ name }) => name === "deprecated")
    .map(({ text }) => `Deprecated. ${ts.displayPartsToString(text)}`);
  return {
    signature: displayParts,
    documentation: [...deprecations, ts.displayPartsToString(documentation)].join("\n\n").trim(),
  };
}

export function descriptionAt(
  project: Project,
  file: string,
  position: number,
): (Description & Span) | undefined {
  const info = project.service.getQuickInfoAtPosition(file, position);
  return info && { ...spanOf(info.textSpan), ...describe(project, info) };
}

export function suggestionsAt(
  { ts, service }: Project,
  file: string,
  position: number,
): Suggestion[] {
  const entries = service.getCompletionsAtPosition(file, position, preferences)?.entries ?? [];
  return entries
    .filter(({ kind }) => kind !== ts.ScriptElementKind.warning)
    .map(({ name, kind, sortText, insertText, replacementSpan, hasAction, source, data }) => ({
      name,
      kind,
      rank: Number.parseInt(sortText) || 20,
      insertText: insertText ?? name,
      replaces: replacementSpan && spanOf(replacementSpan),
      importFrom: hasAction ? source : undefined,
      source,
      data,
    }));
}

export function detailsOf(
  project: Project,
  file: string,
  position: number,
  { name, source, data }: Suggestion,
): SuggestionDetails {
  const layout = { ...project.ts.getDefaultFormatCodeSettings("\n"), indentSize: 2 };
  const details = project.service.getCompletionEntryDetails(
    file,
    position,
    name,
    layout,
    source,
    preferences,
    data,
  );
  const edits = (details?.codeActions?.[0]?.changes ?? [])
    .filter(({ fileName }) => fileName === file)
    .flatMap(({ textChanges }) => textChanges)
    .map(({ span, newText }) => ({ ...spanOf(span), insert: newText }));
  const { displayParts, documentation, tags } = details ?? {};
  return { ...describe(project, { displayParts, documentation, tags }), edits };
}
