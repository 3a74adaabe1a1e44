import type { Packages } from "../../harness/resolve.ts";
import { nodeModules } from "./node/modules.ts";

function withPlatform(load: () => Promise<object>): () => Promise<object> {
  return async () => {
    await import("./web-platform.ts");
    return load();
  };
}

function withSqlite(load: () => Promise<object>): () => Promise<object> {
  return withPlatform(async () => {
    const started = import("./sqlite/engine.ts").then(({ startSqlite }) => startSqlite());
    return (await Promise.all([load(), started]))[0];
  });
}

/** The file "zh-CN.js" holds the locale `zhCN`. */
async function zodLocale(specifier: string): Promise<object> {
  const name = specifier.replace(/^.*\/|-|\.js$/g, "");
  return { default: Reflect.get(await import("zod/v4/locales"), name) };
}

const zodEntryPoints: Packages = {
  zod: () => import("zod"),
  "zod/compile": () => import("zod/compile"),
  "zod/locales": () => import("zod/locales"),
  "zod/mini": () => import("zod/mini"),
  "zod/package.json": () => import("zod/package.json"),
  "zod/v3": () => import("zod/v3"),
  "zod/v4": () => import("zod"),
  "zod/v4-mini": () => import("zod/v4-mini"),
  "zod/v4/core": () => import("zod/v4/core"),
  "zod/v4/locales": () => import("zod/v4/locales"),
  "zod/v4/locales/*": zodLocale,
  "zod/v4/mini": () => import("zod/v4/mini"),
};

export const coursePackages: Packages = {
  "@ai-sdk/openai": withPlatform(() => import("@ai-sdk/openai")),
  "@libsql/client": withSqlite(() => import("@libsql/client")),
  "@mastra/core": withPlatform(() => import("@mastra/core")),
  "@mastra/core/agent": withPlatform(() => import("@mastra/core/agent")),
  "@mastra/core/datasets": withPlatform(() => import("@mastra/core/datasets")),
  "@mastra/core/error": withPlatform(() => import("@mastra/core/error")),
  "@mastra/core/evals": withPlatform(() => import("@mastra/core/evals")),
  "@mastra/core/evals/scoreTraces": withPlatform(() => import("@mastra/core/evals/scoreTraces")),
  "@mastra/core/llm": withPlatform(() => import("@mastra/core/llm")),
  "@mastra/core/logger": withPlatform(() => import("@mastra/core/logger")),
  "@mastra/core/mastra": withPlatform(() => import("@mastra/core/mastra")),
  "@mastra/core/mcp": withPlatform(() => import("@mastra/core/mcp")),
  "@mastra/core/observability": withPlatform(() => import("@mastra/core/observability")),
  "@mastra/core/processors": withPlatform(() => import("@mastra/core/processors")),
  "@mastra/core/request-context": withPlatform(() => import("@mastra/core/request-context")),
  "@mastra/core/server": withPlatform(() => import("@mastra/core/server")),
  "@mastra/core/storage": withPlatform(() => import("@mastra/core/storage")),
  "@mastra/core/tools": withPlatform(() => import("@mastra/core/tools")),
  "@mastra/core/workflows": withPlatform(() => import("@mastra/core/workflows")),
  "@mastra/libsql": withSqlite(() => import("@mastra/libsql")),
  "@mastra/mcp": withPlatform(() => import("@mastra/mcp")),
  "@mastra/memory": withPlatform(() => import("@mastra/memory")),
  "@mastra/observability": withPlatform(() => import("@mastra/observability")),
  "@mastra/pg": withPlatform(() => import("@mastra/pg")),
  "@modelcontextprotocol/client": withPlatform(() => import("@modelcontextprotocol/client")),
  "@modelcontextprotocol/server": withPlatform(() => import("@modelcontextprotocol/server")),
};

/** What workspace code can import. Each is fetched only when some file asks for it. */
export const packages: Packages = { ...nodeModules, ...zodEntryPoints, ...coursePackages };

let folders = 0;

/** Just enough for a test to name a database file. The files live in the sandbox's memory. */
export const testPackages: Packages = {
  "node:fs": async () => ({
    mkdtempSync: (prefix: string) => prefix + ++folders,
    rmSync: () => undefined,
  }),
};
