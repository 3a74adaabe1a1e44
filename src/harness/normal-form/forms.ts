import * as t from "@babel/types";
import { truthOf } from "./constants.ts";
import { childrenOf } from "./dead-code.ts";
import { type Definition, keyOf, type Meaning, type Meanings } from "./meaning.ts";

/** A piece of code without its names, its style and its dead parts. */
export interface Form {
  label: string;
  parts: Form[];
  /** Orders forms whose order says nothing. It is the same whatever the variables are. */
  shape: number;
  /** Present where the form is a use of a variable or a function. */
  uses?: Definition;
  /** Its two parts look alike and could be swapped, as in `a === b`. */
  tied?: boolean;
  loc?: t.SourceLocation | null;
}

export interface Forms {
  of(node: t.Node): Form;
  ofMeaning(meaning: Meaning | undefined): Form;
  /** What a variable starts as, or what a function does. */
  ofDefinition(definition: Definition): Form;
  ofStatements(statements: t.Node[]): Form[];
}

export function createForm(label: string, parts: Form[] = []): Form {
  const mix = (hash: number, value: number): number => Math.imul(hash ^ value, 16_777_619);
  let shape = parts.reduce((hash, part) => mix(hash, part.shape), 1);
  for (let at = 0; at < label.length; at++) shape = mix(shape, label.charCodeAt(at));
  return { label, parts, shape };
}

export const byShape = (left: Form, right: Form): number => left.shape - right.shape;

/** Sorts each run of neighbours that `canMove`, and leaves the others where they are. */
function sortRuns(forms: Form[], canMove: (form: Form) => boolean): Form[] {
  const runs: Form[][] = [[]];
  for (const form of forms) {
    if (canMove(form)) runs.at(-1)?.push(form);
    else runs.push([form], []);
  }
  return runs.flatMap((run) => run.sort(byShape));
}

const isNamedProperty = ({ label }: Form): boolean => label.startsWith("property ");
const isGuard = ({ label, parts }: Form): boolean =>
  label === "if" && parts[1]?.parts[0]?.label === "ThrowStatement" && !parts[2]?.parts.length;
const isComparison = ({ label }: Form): boolean => /^([=!]==?|<=?)$/.test(label);

/** The fields of a node, other than its children, that change what it does. */
const details = ["operator", "await", "delegate", "optional", "static", "pattern", "flags"];

export function createForms(meanings: Meanings): Forms {
  const definitions = new Map<object, Form>();

  const ofStatements = (statements: t.Node[]): Form[] =>
    sortRuns(meanings.sweep(statements).map(ofStatement), isGuard);
  const ofBlock = (...statements: (t.Node | null | undefined)[]): Form =>
    createForm("block", ofStatements(statements.filter((node) => node != null)));
  const isUnused = (node: t.Node): boolean => meanings.bindingOf(node)?.referenced === false;
  const text = (value: string): Form => createForm(JSON.stringify(value));

  function ofStatement(node: t.Node): Form {
    const isNamed = t.isVariableDeclarator(node) && t.isIdentifier(node.id);
    return of(isNamed ? node.id : node);
  }

  function ofMeaning(meaning: Meaning | undefined): Form {
    if (!meaning) return createForm("missing");
    if (meaning.kind === "outside") return createForm(`outside ${meaning.name}`);
    if (meaning.kind === "definition") return { ...createForm("use"), uses: meaning };
    // A whole module, passed around as a value.
    const { path } = meaning;
    const names = meanings.exportNames(path).sort();
    const key = meanings.modules.get(path) ?? meaning;
    if (!definitions.has(key)) {
      const whole = createForm("module");
      definitions.set(key, whole);
      for (const name of names) {
        whole.parts.push(createForm(name, [ofMeaning(meanings.exported(path, name))]));
      }
    }
    return ofMeaning({ kind: "definition", key });
  }

  function ofFunction({ async, generator, params, body }: t.Function): Form {
    const used = params.slice(0, params.findLastIndex((param) => !isUnused(param)) + 1);
    const statement = t.isBlockStatement(body) ? body : t.returnStatement(body);
    const label = `${async ? "async " : ""}function${generator ? "*" : ""}`;
    return createForm(label, [...used.map(of), ofBlock(statement)]);
  }

  function ofDefinition({ key, value }: Definition): Form {
    let form = definitions.get(key);
    if (form) return form;
    if (!value) form = createForm("variable");
    else if (key !== value) form = of(value);
    else form = { ...(t.isFunction(value) ? ofFunction(value) : ofSyntax(value)), loc: value.loc };
    definitions.set(key, form);
    return form;
  }

  function ofProperty(node: t.Property | t.Method): Form {
    const value = t.isMethod(node) ? node : node.value;
    const parts = value ? [of(value)] : [];
    const name = keyOf(node);
    const kind = "kind" in node && node.kind !== "method" && node.kind;
    const words = [
      name === undefined ? "computed" : "property",
      "static" in node && node.static && "static",
      kind,
      name,
    ];
    if (name === undefined) parts.push(of(node.key));
    return { ...createForm(words.filter(Boolean).join(" "), parts), loc: node.loc };
  }

  function ofProperties(label: string, members: t.Node[]): Form {
    const forms = members.map((node) =>
      t.isProperty(node) || t.isMethod(node) ? ofProperty(node) : of(node),
    );
    return createForm(label, sortRuns(forms, isNamedProperty));
  }

  function ofOperation({ operator, left, right }: t.Binary): Form {
    const parts = [of(left), of(right)];
    if (operator === ">" || operator === ">=") {
      return createForm(operator.replace(">", "<"), parts.reverse());
    }
    const isSymmetric =
      /^[=!]==?$/.test(operator) || (/^(&&|\|\|)$/.test(operator) && parts.every(isComparison));
    if (!isSymmetric) return createForm(operator, parts);
    return {
      ...createForm(operator, parts.sort(byShape)),
      tied: parts[0]?.shape === parts[1]?.shape,
    };
  }

  function ofSyntax(node: t.Node): Form {
    switch (node.type) {
      case "StringLiteral":
        return text(node.value);
      case "TemplateElement":
        return text(node.value.cooked ?? node.value.raw);
      case "NumericLiteral":
      case "BooleanLiteral":
      case "BigIntLiteral":
        return createForm(`${typeof node.value} ${node.value}`);
      case "TemplateLiteral":
        if (node.quasis[0]?.tail) return ofSyntax(node.quasis[0]);
        break;
      case "BinaryExpression":
      case "LogicalExpression":
        return ofOperation(node);
      case "ConditionalExpression": {
        const truth = truthOf(node.test, meanings);
        if (truth !== undefined) return of(truth ? node.consequent : node.alternate);
        break;
      }
      case "MemberExpression":
      case "OptionalMemberExpression": {
        const name = keyOf(node);
        const dot = "optional" in node && node.optional ? "?." : ".";
        return name === undefined
          ? createForm(`${dot}[]`, [of(node.object), of(node.property)])
          : createForm(dot + name, [of(node.object)]);
      }
      case "ObjectExpression":
        return ofProperties("object", node.properties);
      case "ObjectPattern": {
        const hasRest = t.isRestElement(node.properties.at(-1));
        const used = node.properties.filter(
          (part) => hasRest || !(t.isObjectProperty(part) && isUnused(part.value)),
        );
        return ofProperties("pattern", used);
      }
      case "ClassDeclaration":
      case "ClassExpression": {
        const members = ofProperties("members", node.body.body);
        return createForm("class", node.superClass ? [of(node.superClass), members] : [members]);
      }
      case "BlockStatement":
        return ofBlock(node);
      case "IfStatement":
        return createForm("if", [of(node.test), ofBlock(node.consequent), ofBlock(node.alternate)]);
      case "SwitchCase":
        return createForm("case", [
          ofBlock(...node.consequent),
          ...(node.test ? [of(node.test)] : []),
        ]);
      case "CatchClause": {
        const used = node.param && !isUnused(node.param) ? [of(node.param)] : [];
        return createForm("catch", [...used, ofBlock(node.body)]);
      }
    }
    const label = [node.type, ...details.map((key) => Reflect.get(node, key)).filter(Boolean)];
    const parts = childrenOf(node).map((child) => {
      if (!child) return createForm("nothing");
      if ("label" in node && child === node.label) return createForm("label");
      return t.isLoop(node) && child === node.body ? ofBlock(child) : of(child);
    });
    return createForm(label.join(" "), parts);
  }

  function of(node: t.Node): Form {
    // All the names in `const { a, b } = c` come from the one declarator.
    const meaning: Meaning | undefined = t.isVariableDeclarator(node)
      ? { kind: "definition", key: node, value: node }
      : meanings.of(node);
    return { ...(meaning ? ofMeaning(meaning) : ofSyntax(node)), loc: node.loc };
  }

  return { of, ofMeaning, ofDefinition, ofStatements };
}
