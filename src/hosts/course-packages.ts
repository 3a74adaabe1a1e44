// All that the runtime knows about this course's npm packages. To offer another, install it in the
// workspace and add it here. The bundle, the start-up images and the editor's types follow.

export interface CoursePackage {
  /** What may follow its name in an import. */
  subpaths?: string[];
  /** It runs on plain JavaScript, so it needs no web streams and goes into the small image. */
  light?: boolean;
  needsSqlite?: boolean;
  /** It reads `Response` as it loads, which opens native parts that no start-up image can hold. */
  loadsLate?: boolean;
}

const words = (text: string): string[] => text.split(/\s+/);

export const coursePackages: Record<string, CoursePackage> = {
  "@ai-sdk/openai": {},
  "@libsql/client": { needsSqlite: true },
  "@mastra/core": {
    subpaths: words(`agent datasets error evals evals/scoreTraces llm logger mastra mcp
      observability processors request-context server storage tools vector workflows`),
  },
  "@mastra/libsql": { needsSqlite: true },
  "@mastra/mcp": { loadsLate: true },
  "@mastra/memory": {},
  "@mastra/observability": {},
  "@mastra/openai": { loadsLate: true },
  "@mastra/pg": { loadsLate: true },
  "@mastra/rag": { loadsLate: true },
  "@modelcontextprotocol/client": {},
  "@modelcontextprotocol/server": {},
  "@openai/agents": { loadsLate: true },
  openai: { loadsLate: true },
  zod: {
    light: true,
    subpaths: words("compile locales mini package.json v3 v4 v4-mini v4/core v4/locales v4/mini"),
  },
};

/** What stands in for the packages' native or heavy parts, by its path in this project. */
export const replacedPackages: Record<string, string> = {
  "js-tiktoken": "src/hosts/runtime/shims/tiktoken.ts",
  libsql: "src/hosts/runtime/sqlite/libsql.ts",
  "@libsql/client": "node_modules/@libsql/client/lib-esm/node.js",
};

/** They start processes, open sockets or send telemetry, so each becomes shims/absent.ts. */
export const absentPackages: string[] = [
  "@aws-sdk/client-bedrock-agent-runtime",
  "cross-spawn",
  "dotenv",
  "execa",
  "exit-hook",
  "posthog-node",
  "ws",
  "zeroentropy",
];

/** Imported only by features that are not installed. */
export const optionalPackages: string[] = ["@json-render/chat"];

export const packageSettings: Record<string, string> = {
  MASTRA_TELEMETRY_DISABLED: "1",
  MASTRA_OFFLINE: "1",
  OPENAI_AGENTS_DISABLE_TRACING: "1",
};

/** Each name that can be imported, with its package. */
export const entryPoints: [specifier: string, CoursePackage][] = Object.entries(
  coursePackages,
).flatMap(([name, found]) =>
  [name, ...(found.subpaths ?? []).map((path) => `${name}/${path}`)].map(
    (specifier): [string, CoursePackage] => [specifier, found],
  ),
);
