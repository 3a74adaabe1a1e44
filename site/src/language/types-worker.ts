// The TypeScript service, in a worker of its own. It reads the learner's code and never runs it.
import types from "@build/types.json";
import { expose } from "comlink";
import { siteUrl } from "../lib/urls.ts";
import type { Compiler } from "./project.ts";
import { createService } from "./service.ts";

async function fetchJson(path: string): Promise<unknown> {
  const response = await fetch(siteUrl(path), { priority: "low" });
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  return response.json();
}

const compiler = import(/* @vite-ignore */ siteUrl(types.compilerPath)).then(
  (module: { default: Compiler }) => module.default,
);

expose(createService(types, compiler, fetchJson));
