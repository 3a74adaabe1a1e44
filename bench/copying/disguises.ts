// Mechanical ways to hide a copy. Each keeps what the code does.
import { generate } from "@babel/generator";
import { parse } from "@babel/parser";
import traverse, { type Visitor } from "@babel/traverse";
import * as t from "@babel/types";
import type { Files } from "../../src/course/course.ts";

/** Takes one stage's files. Another `salt` gives another disguise of the same kind. */
export type Disguise = (files: Files, salt: number) => Files;

const read = (source: string): t.File =>
  parse(source, { sourceType: "module", plugins: ["typescript"] });

function rewrite(visitor: (salt: number) => Visitor): Disguise {
  return (files, salt) =>
    Object.fromEntries(
      Object.entries(files).map(([path, source]) => {
        const tree = read(source);
        traverse(tree, visitor(salt));
        return [path, generate(tree, { comments: false }).code];
      }),
    );
}

const rename = rewrite((salt) => ({
  Scopable({ scope }) {
    for (const [name, { path, kind }] of Object.entries(scope.bindings)) {
      const isExported = scope.path.isProgram() && path.findParent((p) => p.isExportDeclaration());
      if (kind === "module" || isExported || name.startsWith("my") || /^TS/.test(path.type))
        continue;
      scope.rename(name, `my${salt}${[...name].reverse().join("")}`);
    }
  },
}));

const reorder = rewrite(() => ({
  Program({ node }) {
    const isFunction = (statement: t.Statement): boolean =>
      t.isFunctionDeclaration("declaration" in statement ? statement.declaration : statement);
    node.body = [
      ...node.body.filter((s) => !isFunction(s)),
      ...node.body.filter(isFunction).reverse(),
    ];
  },
  ObjectExpression({ node }) {
    if (!node.properties.some((part) => t.isSpreadElement(part))) node.properties.reverse();
  },
  BinaryExpression({ node }) {
    if (!/^[=!]==$/.test(node.operator)) return;
    Object.assign(node, { left: node.right, right: node.left });
  },
}));

const addDeadCode = rewrite((salt) => ({
  Program: {
    exit({ node }) {
      const dead = `0; export const unused${salt} = ${salt}; function spare${salt}() { return [${salt}]; }`;
      node.body.push(...read(dead).program.body);
    },
  },
  Function: {
    exit({ node: { body } }) {
      const dead = `const idle${salt} = Date.now(); if (false) throw ${salt}; void ${salt};`;
      if (t.isBlockStatement(body)) body.body.unshift(...read(dead).program.body);
    },
  },
}));

const moveToHelper: Disguise = (files, salt) =>
  Object.fromEntries(
    Object.entries(files).flatMap(([path, source]) => {
      const helper = path.replace(/\.ts$/, `-impl${salt}.ts`);
      return [
        [path, `export * from "./${helper.split("/").at(-1)}";\n`],
        [helper, source],
      ];
    }),
  );

const inTurn =
  (...steps: Disguise[]): Disguise =>
  (files, salt) =>
    steps.reduce((result, step) => step(result, salt), files);

/** The normal form sees through these. */
export const lightDisguises: Record<string, Disguise> = {
  renamed: rename,
  reordered: reorder,
  "dead code": addDeadCode,
  "moved to a helper": moveToHelper,
  "all four": inTurn(rename, reorder, addDeadCode, moveToHelper),
};

const reword = rewrite((salt) => ({
  ThrowStatement(path) {
    path.traverse({
      StringLiteral: ({ node }) =>
        void Object.assign(node, { value: `${node.value} (${salt})`, extra: {} }),
      TemplateElement: ({ node }) => void (node.value = { raw: `${node.value.raw} ` }),
    });
  },
}));

const nameResults = rewrite((salt) => ({
  ReturnStatement: {
    exit(path) {
      const { argument } = path.node;
      if (!argument || t.isIdentifier(argument)) return;
      const result = t.identifier(`result${salt}`);
      const declaration = t.variableDeclaration("const", [t.variableDeclarator(result, argument)]);
      path.replaceWith(t.blockStatement([declaration, t.returnStatement(result)]));
    },
  },
}));

const flipConditions = rewrite(() => ({
  ConditionalExpression({ node }) {
    const { test, consequent, alternate } = node;
    Object.assign(node, {
      test: t.unaryExpression("!", test),
      consequent: alternate,
      alternate: consequent,
    });
  },
}));

/** This changes the normal form, so only similarity can find it. */
export const heavyDisguise: Disguise = inTurn(
  reword,
  nameResults,
  flipConditions,
  rename,
  reorder,
  addDeadCode,
  moveToHelper,
);
