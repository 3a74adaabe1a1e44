// Mastra copies whole SDKs into its `_types` folders, for the sake of a few of their names.
import ts from "typescript";

/** No package exports these files, so only other declarations can lead into them. */
const isCopied = (file: ts.SourceFile): boolean => file.fileName.includes("/_types/");

const isImportOrExport = (node: ts.Node): boolean =>
  ts.isImportDeclaration(node) || ts.isExportDeclaration(node);

/** Whatever is cut from such a file, it stays a module. */
const canBeCut = (file: ts.SourceFile): boolean =>
  isCopied(file) && file.statements.some(isImportOrExport);

const matterOnlyByName = (statement: ts.Statement): boolean =>
  ts.isInterfaceDeclaration(statement) ||
  ts.isTypeAliasDeclaration(statement) ||
  ts.isClassDeclaration(statement) ||
  ts.isFunctionDeclaration(statement) ||
  ts.isVariableStatement(statement);

/** The statements of copied files that some other declaration leads to. */
function reachedStatements(program: ts.Program): Set<ts.Node> {
  const checker = program.getTypeChecker();
  const reached = new Set<ts.Node>();

  function reachMeaningOf(name: ts.Node): void {
    const symbol = checker.getSymbolAtLocation(name);
    if (!symbol) return;
    const meaning = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    for (const declaration of meaning.declarations ?? []) {
      if (!isCopied(declaration.getSourceFile())) continue;
      if (ts.isSourceFile(declaration)) declaration.statements.forEach((each) => reached.add(each));
      else reached.add(ts.findAncestor(declaration, ({ parent }) => ts.isSourceFile(parent))!);
    }
  }

  function followNames(node: ts.Node): void {
    if (ts.isIdentifier(node)) reachMeaningOf(node);
    else if (ts.isExportDeclaration(node) && !node.exportClause)
      reachMeaningOf(node.moduleSpecifier!);
    else if (ts.isImportTypeNode(node) && !node.qualifier)
      reachMeaningOf((node.argument as ts.LiteralTypeNode).literal);
    ts.forEachChild(node, followNames);
  }

  function followImports(node: ts.Node): void {
    const isWayIn =
      isImportOrExport(node) || ts.isImportTypeNode(node) || ts.isImportEqualsDeclaration(node);
    if (isWayIn) followNames(node);
    else ts.forEachChild(node, followImports);
  }

  for (const file of program.getSourceFiles()) {
    if (!isCopied(file)) followImports(file);
    else
      for (const statement of file.statements) {
        const canGo =
          canBeCut(file) && (matterOnlyByName(statement) || isImportOrExport(statement));
        if (!canGo) reached.add(statement);
      }
  }
  // The set grows while it is walked.
  for (const statement of reached) followNames(statement);
  return reached;
}

/** Returns a function that lists a file's statements which no learner's code can lead to. */
export function findUnreached(program: ts.Program): (file: ts.SourceFile) => ts.Statement[] {
  const reached = reachedStatements(program);
  return (file) =>
    canBeCut(file)
      ? file.statements.filter((each) => matterOnlyByName(each) && !reached.has(each))
      : [];
}
