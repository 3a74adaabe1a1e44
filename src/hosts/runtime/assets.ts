import { download } from "../../harness/waits.ts";

export type WasmCompiler = (url: URL) => Promise<WebAssembly.Module>;

let compiler: WasmCompiler | undefined;

export function setWasmCompiler(next: WasmCompiler): void {
  compiler = next;
}

/** Compiles a WebAssembly file that lies beside the runtime's scripts. */
export function compileWasm(name: string): Promise<WebAssembly.Module> {
  if (!compiler) throw new Error("The realm must be sealed before it loads WebAssembly.");
  const compile = compiler;
  return download(() => compile(new URL(name, import.meta.url)));
}
