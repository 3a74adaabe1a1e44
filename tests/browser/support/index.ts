export * from "./accessibility.ts";
export * from "./browser.ts";
export * from "./server.ts";
export * from "./workbench.ts";
export * from "./workers.ts";
export * from "./first-stage.ts";
