import { relative, sep } from "node:path";
import { watch } from "chokidar";
import { isIgnored } from "../../grading/hand-in/entry.ts";

/**
 * The first look waits out the gap between emptying a file and writing it. The second catches a
 * write that came too soon after another for the watcher to report it.
 */
const lookAfterMs = [4, 150];

/** Calls `look` whenever something under src/ may have changed. Resolves to a way to stop. */
export async function watchSources(
  root: string,
  { poll }: { poll?: boolean },
  look: () => void,
  onError: (error: Error) => void,
): Promise<() => Promise<void>> {
  let timers: NodeJS.Timeout[] = [];
  const cancel = (): void => timers.forEach(clearTimeout);
  // The root is watched, and not src/ itself, which git may remove and make again.
  const watcher = watch(root, {
    ignoreInitial: true,
    followSymlinks: false,
    usePolling: poll,
    interval: 200,
    ignored(file) {
      const path = relative(root, file).replaceAll(sep, "/");
      return !/^(src(\/|$)|$)/.test(path) || isIgnored(path);
    },
  });
  watcher.on("error", (error) => onError(error as Error));
  watcher.on("all", () => {
    cancel();
    timers = lookAfterMs.map((delay) => setTimeout(look, delay));
  });
  await new Promise<void>((resolve) => watcher.once("ready", resolve));
  return () => {
    cancel();
    return watcher.close();
  };
}
