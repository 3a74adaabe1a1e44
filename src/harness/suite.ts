import { fn } from "@vitest/spy";
import { format, inspect } from "@vitest/utils/display";
import { testName } from "./events.ts";
import { expect } from "./expect.ts";

export type Action = () => unknown;

export interface Suite {
  /** The names of this group and those around it, outermost first. */
  names: string[];
  children: (Suite | Test)[];
  hooks: Record<"beforeAll" | "afterAll" | "beforeEach" | "afterEach", Action[]>;
}

export interface Test {
  title: string;
  parent: Suite;
  body: Action;
}

export interface Collector {
  root: Suite;
  /** What test files get from "vitest". */
  api: object;
  /** What the running test has passed to `onTestFinished`. */
  cleanUps: Action[];
}

function createSuite(names: string[]): Suite {
  const hooks = { beforeAll: [], afterAll: [], beforeEach: [], afterEach: [] };
  return { names, children: [], hooks };
}

function formatTitle(template: string, values: unknown[], index: number): string {
  const numbered = template.replaceAll("%#", String(index));
  const used = numbered.match(/%[sdifjo]/g)?.length ?? 0;
  return format([numbered, ...values.slice(0, used)]).replace(/\$(\w+)/g, (text, key: string) => {
    const row = values[0];
    if (typeof row !== "object" || row === null) return text;
    const value: unknown = Reflect.get(row, key);
    return typeof value === "string" ? value : inspect(value);
  });
}

type Declare = (title: string, body: Action) => void;

function withEach(declare: Declare): Declare {
  const each = (rows: unknown[]) => (template: string, body: (...row: unknown[]) => unknown) => {
    const spread = rows.every(Array.isArray);
    rows.forEach((row, index) => {
      const values = spread ? (row as unknown[]) : [row];
      declare(formatTitle(template, values, index), () => body(...values));
    });
  };
  return Object.assign(declare, { each });
}

export function createCollector(): Collector {
  const root = createSuite([]);
  const cleanUps: Action[] = [];
  let open = root;

  const describe = withEach((name, body) => {
    const parent = open;
    open = createSuite([...parent.names, name]);
    parent.children.push(open);
    body();
    open = parent;
  });
  const test = withEach((title, body) => open.children.push({ title, parent: open, body }));
  const hook = (name: keyof Suite["hooks"]) => (action: Action) => open.hooks[name].push(action);

  const api = {
    describe,
    test,
    it: test,
    expect,
    vi: { fn },
    beforeAll: hook("beforeAll"),
    afterAll: hook("afterAll"),
    beforeEach: hook("beforeEach"),
    afterEach: hook("afterEach"),
    onTestFinished: (action: Action) => cleanUps.push(action),
  };
  return { root, api, cleanUps };
}

export function listTests(suite: Suite): Test[] {
  return suite.children.flatMap((child) => ("children" in child ? listTests(child) : [child]));
}

/** Removes every other test, and the groups that are then empty, with their hooks. */
export function keepOnly(suite: Suite, name: string): void {
  suite.children = suite.children.filter((child) => {
    if (!("children" in child)) return testName(suite.names, child.title) === name;
    keepOnly(child, name);
    return child.children.length > 0;
  });
}
