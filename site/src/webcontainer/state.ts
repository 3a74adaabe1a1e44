// The little that every workbench knows of WebContainers. The rest loads once they are chosen.
import defaultHost from "@build/default-host.json";
import { computed, effect, signal } from "@preact/signals";
import type { Container } from "#engine/webcontainer";
import { messageOf } from "../lib/words.ts";
import { saves } from "../saves/store.ts";
import type { Bench } from "../workbench/bench.ts";
import { failure } from "./trouble.ts";

export type HostName = typeof defaultHost;

export const chosenHost = computed((): HostName => {
  const saved = saves.get("setting", "host");
  return saved === "worker" || saved === "webcontainer" ? saved : defaultHost;
});

export function chooseHost(name: HostName): void {
  saves.set("setting", "host", name);
}

export const container = signal<Container>();
let started = false;

/** Only once: a page holds one container, and the API cannot try again after failing to load. */
export async function startOnce(bench: Bench): Promise<void> {
  if (started) return;
  started = true;
  try {
    const { startContainer } = await import("./start.ts").catch(() => {
      throw new Error("Its files did not load. Check the connection.");
    });
    container.value = await startContainer(bench);
  } catch (error) {
    failure.value = messageOf(error);
  }
}

export function whenRunning(): Promise<Container> {
  return new Promise((resolve, reject) => {
    effect(() => {
      if (failure.value) reject(new Error("The WebContainer is not running."));
      else if (container.value) resolve(container.value);
    });
  });
}
