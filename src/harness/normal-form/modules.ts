import traverse, { type Binding } from "@babel/traverse";
import * as t from "@babel/types";
import { parseModule } from "../compile/parse.ts";

/** An export of another module. Without a name, that whole module. */
export interface Import {
  specifier: string;
  name?: string;
}

/** One file, parsed, with its imports, exports and variables looked up. */
export interface Module {
  path: string;
  body: t.Statement[];
  /** The variable that each identifier stands for. Globals are absent. */
  bindings: Map<t.Node, Binding>;
  imports: Map<string, Import>;
  exports: Map<string, t.Node | Import>;
  /** The specifiers of `export * from`. */
  stars: string[];
}

export const nameOf = (node: t.Identifier | t.StringLiteral): string =>
  t.isIdentifier(node) ? node.name : node.value;

function importedName(node: t.ImportDeclaration["specifiers"][number]): string | undefined {
  if (t.isImportSpecifier(node)) return nameOf(node.imported);
  return t.isImportDefaultSpecifier(node) ? "default" : undefined;
}

function noteExports({ exports }: Module, node: t.ExportNamedDeclaration): void {
  const declared = node.declaration ? t.getOuterBindingIdentifiers(node.declaration) : {};
  for (const [name, identifier] of Object.entries(declared)) exports.set(name, identifier);
  for (const part of node.specifiers) {
    const local = t.isExportSpecifier(part) ? part.local : undefined;
    const source = node.source
      ? { specifier: node.source.value, name: local && nameOf(local) }
      : local;
    if (source) exports.set(nameOf(part.exported), source);
  }
}

export function readModule(path: string, source: string): Module {
  const file = parseModule(path, source);
  const { body } = file.program;
  const module: Module = {
    path,
    body,
    bindings: new Map(),
    imports: new Map(),
    exports: new Map(),
    stars: [],
  };
  traverse(file, {
    enter({ node, scope }) {
      if (node.loc) node.loc.filename = path;
      const binding = t.isIdentifier(node) && scope.getBinding(node.name);
      if (binding) module.bindings.set(node, binding);
    },
  });
  for (const node of body) {
    if (t.isExportNamedDeclaration(node)) noteExports(module, node);
    else if (t.isExportDefaultDeclaration(node)) module.exports.set("default", node.declaration);
    else if (t.isExportAllDeclaration(node)) module.stars.push(node.source.value);
    else if (t.isImportDeclaration(node)) {
      const specifier = node.source.value;
      for (const part of node.specifiers) {
        module.imports.set(part.local.name, { specifier, name: importedName(part) });
      }
    }
  }
  return module;
}
