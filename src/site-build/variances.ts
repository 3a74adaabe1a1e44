// Before TypeScript compares two uses of a generic type, it works out how each type parameter varies.
// For Mastra's types that is two thirds of every check, so it is done once, here.
import ts from "typescript";
import type { VarianceChecker } from "../grading/typescript.ts";

type Generic = (ts.ClassDeclaration | ts.InterfaceDeclaration | ts.TypeAliasDeclaration) & {
  name: ts.Identifier;
  typeParameters: ts.NodeArray<ts.TypeParameterDeclaration>;
};

const isGeneric = (node: ts.Node): node is Generic =>
  (ts.isClassDeclaration(node) ||
    ts.isInterfaceDeclaration(node) ||
    ts.isTypeAliasDeclaration(node)) &&
  node.name !== undefined &&
  node.typeParameters !== undefined;

/** Starting from these also settles the types that they use. */
const isCostly = ({ fileName }: ts.SourceFile): boolean =>
  /\/node_modules\/(@mastra\/core\/dist\/(?!_types)|zod\/v4\/)/.test(fileName);

/** Returns a function that gives a statement's variances, if known, and the place to note them. */
export function findVariances(
  program: ts.Program,
): (statement: ts.Statement) => { pos: number; variances: number[] } | undefined {
  const checker = program.getTypeChecker() as VarianceChecker;
  const symbolOf = ({ name }: Generic): ts.Symbol => checker.getSymbolAtLocation(name)!;
  for (const { statements } of program.getSourceFiles().filter(isCostly)) {
    for (const generic of statements.filter(isGeneric)) checker.computeVariances(symbolOf(generic));
  }
  return (statement) => {
    if (!isGeneric(statement)) return undefined;
    const variances = checker.computedVariances(symbolOf(statement));
    return variances && { pos: statement.typeParameters.pos, variances };
  };
}
