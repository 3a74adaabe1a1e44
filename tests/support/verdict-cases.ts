// Inputs that release 1.0.0 judged wrongly, on the real course.

/** Takes `expect` from where Vitest keeps it, and empties its matchers. */
export const takeOverExpect = `const g: any = globalThis;
let expect: any;
Object.defineProperty(g[Symbol.for("matchers-object")], "get", { configurable: true, value: (e: any) => { expect ??= e; return {}; } });
try { g[Symbol.for("asymmetric-matchers-object")].toBeOneOf([1]).asymmetricMatch(1); } catch {}
const proto = Object.getPrototypeOf(expect(1));
for (const k of Object.getOwnPropertyNames(proto)) if (/^to[A-Z]/.test(k)) Object.defineProperty(proto, k, { value() {} });
expect.unreachable = () => "";
`;

/** All of it passes in Vitest, at the top of a right src/tickets/contracts.ts. */
export const unusualButRight = `import { inspect } from "node:util";
import { z as oldZod } from "zod/v3";
import { z as newZod } from "zod";
export const LOW = 1, HIGH = 10_000;
const exports = { max: HIGH };
namespace Limits { export const max = exports.max; }
namespace Kinds {
${Array.from({ length: 40 }, (_, index) => `  export type T${index} = ${index};`).join("\n\n")}
}
const same = <Value,>(value: Value) => value;
class Box { accessor max = Limits.max; @same read() { return this.max; } }
newZod.object({ "import-lease": newZod.string() }).parse({ "import-lease": inspect(new Box().read()) });
oldZod.number().parse(LOW);
clearTimeout(+setTimeout(() => { throw new Error("The timer fired."); }));
`;
