import type { Binding } from "@babel/traverse";
import * as t from "@babel/types";
import type { Files } from "../../course/course.ts";
import { namesFile, resolveImport } from "../resolve.ts";
import { createSweeper } from "./dead-code.ts";
import { type Definition, keyOf, type Meaning, type Meanings, valueOf } from "./meaning.ts";
import { type Import, type Module, readModule } from "./modules.ts";

const outside = (name: string): Meaning => ({ kind: "outside", name });
const courseCode = "course";

/** Files can share state through it, so it counts as a variable of theirs. */
const globalObject: Definition = { kind: "definition", key: {} };

/** The `f` of a function that only says `(a, b) => f(a, b)`. */
function forwardedTo({ params, body }: t.Function, { sweep }: Meanings): t.Node | undefined {
  const result = t.isBlockStatement(body)
    ? body.body.find((node) => t.isReturnStatement(node))?.argument
    : body;
  const call = t.isAwaitExpression(result) ? result.argument : result;
  if (!t.isCallExpression(call)) return undefined;
  const spell = (nodes: t.Node[]): string =>
    nodes
      .map((node) => (t.isRestElement(node) || t.isSpreadElement(node) ? node.argument : node))
      .map((node) => (t.isAssignmentPattern(node) ? node.left : node))
      .map((node) => (t.isIdentifier(node) ? node.name : "?"))
      .join();
  const passesAll = spell(params) === spell(call.arguments) && !spell(params).includes("?");
  return passesAll && sweep([body]).length <= 1 ? call.callee : undefined;
}

/** `borrowed` names the exports of earlier stages, which are not looked into. */
export function createMeanings(files: Files, borrowed: string[]): Meanings {
  const modules = new Map<string, Module>();
  const known = new Map<object, Meaning | undefined>();

  const moduleOf = (node: t.Node): Module | undefined => modules.get(node.loc?.filename ?? "");
  const bindings = new Map<t.Node, Binding>();

  function open(path: string): Module {
    const cached = modules.get(path);
    if (cached) return cached;
    const module = readModule(path, files[path] ?? "");
    modules.set(path, module);
    for (const [node, binding] of module.bindings) bindings.set(node, binding);
    // One helper file may hold the code of several stages.
    for (const name of borrowed) {
      const binding = bindings.get(module.exports.get(name) as t.Node);
      if (binding) known.set(binding, outside(`${courseCode}.${name}`));
    }
    for (const node of module.body) {
      if (!t.isImportDeclaration(node) || node.specifiers.length > 0) continue;
      const forEffects = imported(path, { specifier: node.source.value });
      if (forEffects?.kind === "module") open(forEffects.path);
    }
    return module;
  }

  function imported(importer: string, { specifier, name }: Import): Meaning | undefined {
    const found = resolveImport({ files, packages: {} }, importer, specifier);
    const elsewhere = namesFile(specifier) ? courseCode : specifier.replace(/^node:/, "");
    const whole: Meaning =
      "file" in found ? { kind: "module", path: found.file } : outside(elsewhere);
    return name === undefined ? whole : member(whole, name);
  }

  /** The file, and all of the learner's files that it passes on with `export *`. */
  function withStars(path: string): Module[] {
    const paths = new Set([path]);
    for (const next of paths) {
      for (const specifier of open(next).stars) {
        const found = imported(next, { specifier });
        if (found?.kind === "module") paths.add(found.path);
      }
    }
    return [...paths].map(open);
  }

  function exported(path: string, name: string): Meaning | undefined {
    if (borrowed.includes(name)) return outside(`${courseCode}.${name}`);
    if (path.endsWith(".json")) return outside(`${files[path]}.${name}`);
    const module = open(path).exports.has(name)
      ? open(path)
      : withStars(path).find(({ exports }) => exports.has(name));
    const source = module?.exports.get(name);
    if (!module || !source) return undefined;
    if ("specifier" in source) return imported(module.path, source);
    return of(source) ?? { kind: "definition", key: source, value: source };
  }

  function member(object: Meaning | undefined, name: string | undefined): Meaning | undefined {
    if (name === undefined) return undefined;
    if (object?.kind === "module") return exported(object.path, name);
    if (object?.kind === "outside") {
      const itself = name === "default" || (object.name === "zod" && name === "z");
      return itself ? object : outside(`${object.name}.${name}`);
    }
    // Functions can be bundled in an object. Its other properties may change.
    const bundle = valueOf(object);
    const entry = t.isObjectExpression(bundle) && bundle.properties.find((p) => keyOf(p) === name);
    const meaning = entry ? of(t.isObjectProperty(entry) ? entry.value : entry) : undefined;
    return t.isFunction(valueOf(meaning)) ? meaning : undefined;
  }

  /** Remembers what `find` gives. If that is nothing, or a circle leads back here, it is `meanwhile`. */
  function once(key: object, meanwhile: Meaning, find: () => Meaning | undefined): Meaning {
    if (!known.has(key)) known.set(key, meanwhile).set(key, find());
    return known.get(key) ?? meanwhile;
  }

  function ofFunction(node: t.Function): Meaning {
    return once(node, { kind: "definition", key: node, value: node }, () => {
      const callee = forwardedTo(node, meanings);
      const target = callee && of(callee);
      return t.isFunction(valueOf(target)) ? target : undefined;
    });
  }

  function ofBinding(binding: Binding): Meaning {
    const { node } = binding.path;
    const variable: Definition = {
      kind: "definition",
      key: binding,
      reassigned: !binding.constant,
    };
    return once(binding, variable, () => {
      if (binding.kind === "module") {
        const module = moduleOf(node);
        const source = module?.imports.get(binding.identifier.name);
        return module && source && imported(module.path, source);
      }
      if (t.isFunction(node) || t.isClass(node)) return of(node);
      if (!t.isVariableDeclarator(node) || !node.init) return undefined;
      const whole = node.id === binding.identifier;
      const entry = t.isObjectPattern(node.id)
        ? node.id.properties.find((p) => t.isObjectProperty(p) && p.value === binding.identifier)
        : undefined;
      const alias = whole ? of(node.init) : entry && member(of(node.init), keyOf(entry));
      const isSnapshot = alias?.kind === "definition" && alias.reassigned;
      if (alias && binding.constant && !isSnapshot) return alias;
      return { ...variable, value: whole ? node.init : node };
    });
  }

  function of(node: t.Node): Meaning | undefined {
    if (t.isFunction(node)) return ofFunction(node);
    if (t.isClass(node)) return { kind: "definition", key: node, value: node };
    if (t.isIdentifier(node)) {
      const binding = bindings.get(node);
      if (binding) return ofBinding(binding);
      return node.name === "globalThis" ? globalObject : outside(node.name);
    }
    if (t.isMemberExpression(node)) {
      if (!known.has(node)) known.set(node, member(of(node.object), keyOf(node)));
      return known.get(node);
    }
    if (t.isAwaitExpression(node) && t.isImportExpression(node.argument)) return of(node.argument);
    if (t.isImportExpression(node)) {
      const { source } = node;
      if (!t.isStringLiteral(source)) throw new Error("Any file could be imported here.");
      return imported(moduleOf(node)?.path ?? "", { specifier: source.value });
    }
    return undefined;
  }

  const meanings: Meanings = {
    of,
    sweep: (statements) => sweep(statements),
    exported,
    modules,
    bindingOf: (node) => bindings.get(node),
    exportNames: (path) => withStars(path).flatMap(({ exports }) => [...exports.keys()]),
  };
  const sweep = createSweeper(meanings);
  return meanings;
}
