import release from "@build/release.json";
import { computed } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import type { Course, Files } from "#engine/course";
import { fetchData, runtimeUrl } from "../lib/course-data.ts";
import { loadCode } from "../lib/loading.ts";
import { learnerFilesOver } from "../saves/files.ts";
import type { Bench } from "./bench.ts";
import { Lazy } from "./Lazy.tsx";
import type { PlaygroundProps } from "./playground-props.ts";

const [importPlayground] = Object.values(
  import.meta.glob<{ default: ComponentType<PlaygroundProps> }>("../playground/index.tsx"),
);

async function loadPlayground(bench: Bench, path: string): Promise<JSX.Element> {
  const [{ default: Playground }, course, own] = await Promise.all([
    loadCode("The playground", importPlayground!),
    fetchData<Pick<Course, "given" | "starters">>(release.workspacePath),
    fetchData<Files>(path),
  ]);
  bench.courseFiles.value = { ...bench.courseFiles.value, ...course.given };
  return (
    <Playground
      stage={bench.data.stage}
      courseId={release.courseId}
      runtimeUrl={runtimeUrl}
      files={computed(() => ({ ...learnerFilesOver(course.starters), ...course.given, ...own }))}
      showLocation={bench.showLocation}
    />
  );
}

export function TryIt({ bench, path }: { bench: Bench; path: string }): JSX.Element {
  return <Lazy load={() => loadPlayground(bench, path)}>{(playground) => playground}</Lazy>;
}
