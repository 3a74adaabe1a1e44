// Matches code against patterns that are written as code. docs/writing-a-stage.md has the rules.
import type { NodePath } from "@babel/traverse";
import type * as t from "@babel/types";
import {
  child,
  children,
  ownDeclaration,
  parseCode,
  returnedBy,
  sourcesOf,
  wordOf,
} from "./syntax.ts";

/** The parts of the code that a pattern named, in the pattern's order. Nothing, if it differs. */
export type Match = NodePath[] | undefined;

/** Far more than an honest file needs. It ends the search in names that are defined in a circle. */
const maxSteps = 2_000_000;

const parsed = new Map<string, t.Node>();

function parsePattern(text: string): t.Node {
  if (!parsed.has(text)) {
    const [statement] = parseCode(text).program.body;
    if (!statement) throw new SyntaxError(`The pattern "${text}" is empty.`);
    const isValue = statement.type === "ExpressionStatement" && !text.endsWith(";");
    parsed.set(text, isValue ? statement.expression : statement);
  }
  return parsed.get(text)!;
}

function first<Item>(items: Item[], attempt: (item: Item) => Match): Match {
  for (const item of items) {
    const found = attempt(item);
    if (found) return found;
  }
  return undefined;
}

function every<Item>(items: Item[], attempt: (item: Item, index: number) => Match): Match {
  const parts: NodePath[] = [];
  for (const [index, item] of items.entries()) {
    const found = attempt(item, index);
    if (!found) return undefined;
    parts.push(...found);
  }
  return parts;
}

const both = (left: Match, right: () => Match): Match => {
  const rest = left && right();
  return rest && [...left!, ...rest];
};

/** `a?.b()` is matched like `a.b()`. */
const kindOf = ({ type }: { type: string }): string => type.replace(/^Optional/, "");

/** Returns a function that tries a pattern on one place. Use it for one file only. */
export function createMatcher(
  shapes: Record<string, string[]>,
): (pattern: string, path: NodePath) => Match {
  let steps = 0;

  function step(): void {
    if (++steps > maxSteps) throw new RangeError("The code is too tangled to search.");
  }

  function shapeOf(name: string): t.Node[] {
    if (!shapes[name]) throw new SyntaxError(`There is no shape called ${name}.`);
    return shapes[name].map(parsePattern);
  }

  function word(pattern: t.Node, path: NodePath): Match {
    const wanted = wordOf(pattern) ?? "";
    if (wanted === "$") return [];
    if (wanted.startsWith("$")) return first(shapeOf(wanted), (each) => word(each, path));
    return wanted === wordOf(path.node) ? [path] : undefined;
  }

  function name(pattern: t.Identifier, path: NodePath): Match {
    if (pattern.name === "$") return [];
    if (pattern.name === "$name") return path.isIdentifier() ? [] : undefined;
    if (pattern.name.startsWith("$")) {
      return first(shapeOf(pattern.name), (each) => exactly(each, path));
    }
    if (!path.isIdentifier() || ownDeclaration(path)) return undefined;
    const declared = path.scope.getBinding(path.node.name)?.path;
    const original = declared?.isImportSpecifier() ? declared.node.imported : path.node;
    return wordOf(original) === pattern.name ? [path] : undefined;
  }

  /** An object's members, with those of its spreads. A spread that cannot be read stays. */
  function membersOf(path: NodePath): NodePath[] {
    step();
    if (!path.isObjectExpression() && !path.isObjectPattern()) {
      const sources = sourcesOf(path);
      return sources.length > 0 ? sources.flatMap(membersOf) : [path];
    }
    return children(path, "properties").flatMap((member) =>
      member.isSpreadElement() ? membersOf(child(member, "argument")) : [member],
    );
  }

  function property(pattern: t.ObjectProperty, members: NodePath[]): Match {
    const named = members.filter((member) => member.isObjectMember() && !member.node.computed);
    const key = (member: NodePath): Match => word(pattern.key, child(member, "key"));
    if (wordOf(pattern.value) === "undefined") {
      return named.length === members.length && !first(named, key) ? [] : undefined;
    }
    if (pattern.shorthand) return first(named, key);
    return first(named, (member) =>
      both(key(member), () =>
        loosely(pattern.value, member.isObjectMethod() ? member : child(member, "value")),
      ),
    );
  }

  function inOrder(patterns: t.Node[], paths: NodePath[]): Match {
    return every(patterns, (pattern, index) => paths[index] && loosely(pattern, paths[index]));
  }

  function callable(pattern: t.ArrowFunctionExpression, path: NodePath): Match {
    if (!path.isFunction() || (pattern.async && !path.node.async)) return undefined;
    const found = both(inOrder(pattern.params, children(path, "params")), () =>
      wordOf(pattern.body) === "$"
        ? []
        : first(returnedBy(path), (value) => loosely(pattern.body, value)),
    );
    return found && pattern.async ? [...found, path] : found;
  }

  function exactly(pattern: t.Node, path: NodePath): Match {
    if (pattern.type === "Identifier") return name(pattern, path);
    if (pattern.type === "ArrowFunctionExpression") return callable(pattern, path);
    if (kindOf(pattern) !== kindOf(path)) return undefined;
    const part = (key: string): Match => loosely(pattern[key as never], child(path, key));
    switch (pattern.type) {
      case "CallExpression":
      case "NewExpression":
        return both(part("callee"), () => inOrder(pattern.arguments, children(path, "arguments")));
      case "MemberExpression": {
        const found = word(pattern.property, child(path, "property"));
        return found && both(part("object"), () => found);
      }
      case "ObjectExpression":
      case "ObjectPattern": {
        const members = membersOf(path);
        return every(pattern.properties as t.ObjectProperty[], (each) => property(each, members));
      }
      case "ImportDeclaration": {
        const imported = children(path, "specifiers").filter((each) => each.isImportSpecifier());
        return both(part("source"), () =>
          every(pattern.specifiers, ({ local }) =>
            first(imported, (each) => word(local, child(each, "imported"))),
          ),
        );
      }
      case "VariableDeclaration": {
        const { id, init } = pattern.declarations[0]!;
        return first(children(path, "declarations"), (each) =>
          both(loosely(init!, child(each, "init")), () => loosely(id, child(each, "id"))),
        );
      }
      case "BinaryExpression":
        if (pattern.operator !== (path.node as t.BinaryExpression).operator) return undefined;
        return both(part("left"), () => part("right"));
      case "AwaitExpression":
        return part("argument");
      case "ExpressionStatement":
        return part("expression");
      case "StringLiteral":
      case "NumericLiteral":
      case "BooleanLiteral":
        return pattern.value === (path.node as typeof pattern).value ? [path] : undefined;
      default:
        throw new SyntaxError(`A pattern cannot hold a ${pattern.type}.`);
    }
  }

  /** Also looks through casts, and at what a name or a call of the file's own stands for. */
  function loosely(pattern: t.Node, path: NodePath): Match {
    step();
    if (!path.node) return undefined;
    return exactly(pattern, path) ?? first(sourcesOf(path), (source) => loosely(pattern, source));
  }

  return (pattern, path) => exactly(parsePattern(pattern), path);
}
