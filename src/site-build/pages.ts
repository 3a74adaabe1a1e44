import { join, resolve, sep } from "node:path";
import type { AstroInlineConfig } from "astro";
import { packageRoot } from "../course/package-root.ts";
import type { Build } from "./build.ts";
import { refuseEe } from "./mastra-ee.ts";

/** The site takes single names from src/for-site, and must not get their neighbours too. */
const treeshake = {
  moduleSideEffects: (id: string): boolean | undefined =>
    resolve(id).startsWith(join(packageRoot, "src", sep)) ? false : undefined,
};

/** Every page needs these, and each file of its own would cost a request and its headers. */
const codeSplitting = {
  groups: [{ name: "preact", test: /node_modules[\\/](preact|@preact)[\\/]|preload-helper/ }],
};

const refusingEe = {
  name: "refuse-mastra-ee",
  generateBundle(this: { getModuleIds(): Iterable<string> }): void {
    refuseEe("The site", [...this.getModuleIds()]);
  },
};

/** What a build and the author's preview both give to Astro. */
export async function astroConfig({ base, work, site }: Build): Promise<AstroInlineConfig> {
  process.env.ASTRO_TELEMETRY_DISABLED = "1";
  const [{ default: mdx }, { default: preact }] = await Promise.all([
    import("@astrojs/mdx"),
    import("@astrojs/preact"),
  ]);
  return {
    configFile: false,
    root: join(packageRoot, "site"),
    publicDir: join(work, "public"),
    cacheDir: join(work, "cache"),
    outDir: site,
    base,
    trailingSlash: "always",
    logLevel: "warn",
    compressHTML: true,
    integrations: [mdx(), preact()],
    // GitHub Pages hides folders whose names start with an underscore.
    build: { assets: "assets" },
    markdown: { shikiConfig: { theme: "css-variables" } },
    vite: {
      cacheDir: join(work, "cache", "vite"),
      resolve: { alias: { "@build": work } },
      plugins: [refusingEe],
      worker: { format: "es", rolldownOptions: { treeshake }, plugins: () => [refusingEe] },
      build: { chunkSizeWarningLimit: 1000 },
      environments: {
        client: { build: { rolldownOptions: { treeshake, output: { codeSplitting } } } },
      },
    },
  };
}

export async function renderPages(build: Build): Promise<void> {
  const config = await astroConfig(build);
  const astro = await import("astro");
  // Astro keeps its own files beside the output only if that is below the current folder.
  const startedIn = process.cwd();
  process.chdir(packageRoot);
  try {
    await astro.build(config);
  } finally {
    process.chdir(startedIn);
  }
}
