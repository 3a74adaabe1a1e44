import { type Signal, signal } from "@preact/signals";

/** Who is signed in. It outlives a reload, and each tab has its own, as two owners would. */
export function keptIdentity(courseId: string, stageId: string): Signal<string> {
  const key = `workshop:${courseId}:playground:v1:identity:${stageId}`;
  const identity = signal("");
  try {
    identity.value = sessionStorage.getItem(key) ?? "";
    identity.subscribe((id) => sessionStorage.setItem(key, id));
  } catch {
    // A browser that refuses storage forgets it on a reload, along with the runs.
  }
  return identity;
}
