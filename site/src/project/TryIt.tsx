import release from "@build/release.json";
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import type { Files } from "#engine/course";
import { fetchData, runtimeUrl } from "../lib/course-data.ts";
import { loadCode } from "../lib/loading.ts";
import type { Bench } from "../workbench/bench.ts";
import { Lazy } from "../workbench/Lazy.tsx";
import examples from "./sandbox/examples.ts?raw";
import models from "./sandbox/models.ts?raw";
import views from "./sandbox/views.ts?raw";

/** The playground's declaration. It is linked beside the project's files, in the sandbox. */
const declaration: Files = {
  "playground/examples.ts": examples,
  "playground/models.ts": models,
  "playground/views.ts": views,
  "playground.ts": `
    import * as courseModels from "./playground/course/playground/live.ts";
    import { offerModels } from "./playground/models.ts";
    import { viewsOf } from "./playground/views.ts";
    import { mastra } from "./src/mastra/index.ts";
    export default (context) => ({ live: offerModels(courseModels, context), views: viewsOf(mastra) });`,
};

async function loadPlayground(bench: Bench, modelsPath: string): Promise<JSX.Element> {
  const [{ default: Playground }, modelFiles] = await Promise.all([
    loadCode("The playground", () => import("../playground/index.tsx")),
    fetchData<Files>(modelsPath),
  ]);
  const files = computed(() => {
    const source = Object.entries(bench.learnerFiles.value).filter(([at]) => at.startsWith("src/"));
    return { ...Object.fromEntries(source), ...modelFiles, ...declaration };
  });
  return (
    <Playground
      stage={bench.data.stage}
      courseId={release.courseId}
      runtimeUrl={runtimeUrl}
      files={files}
      showLocation={bench.showLocation}
    />
  );
}

export function TryIt({ bench, modelsPath }: { bench: Bench; modelsPath: string }): JSX.Element {
  return <Lazy load={() => loadPlayground(bench, modelsPath)}>{(playground) => playground}</Lazy>;
}
