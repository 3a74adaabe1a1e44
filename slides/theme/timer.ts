import { useLocalStorage, useTimestamp } from "@vueuse/core";
import { computed, type ComputedRef } from "vue";

interface Timer {
  clock: ComputedRef<string>;
  running: ComputedRef<boolean>;
  toggle(): void;
  add(minutes: number): void;
  reset(): void;
}

const minute = 60_000;
/** Longer than lunch. A clock that has stood still for this long is from a rehearsal or another class. */
const forgottenAfterMs = 90 * minute;

/** A countdown kept in storage, so that the presenter's window and the projector's agree. */
export function useTimer(id: string, minutes: number): Timer {
  const key = `workshop:timer:v1:${id}`;
  const pausedAt = useLocalStorage(`${key}:left`, minutes * minute, { writeDefaults: false });
  const endsAt = useLocalStorage(`${key}:end`, 0, { writeDefaults: false });
  const setAt = useLocalStorage(`${key}:set`, 0, { writeDefaults: false });
  const now = useTimestamp({ interval: 500 });
  const forgotten = computed(() => now.value - (endsAt.value || setAt.value) > forgottenAfterMs);
  const running = computed(() => endsAt.value > now.value);
  const left = computed(() => {
    if (forgotten.value) return minutes * minute;
    return endsAt.value > 0 ? Math.max(0, endsAt.value - now.value) : pausedAt.value;
  });

  function set(ms: number, run: boolean): void {
    now.value = setAt.value = Date.now();
    pausedAt.value = Math.max(0, ms);
    endsAt.value = run ? now.value + pausedAt.value : 0;
  }
  return {
    running,
    clock: computed(() => {
      const seconds = Math.ceil(left.value / 1000);
      return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    }),
    toggle: () => set(left.value || minutes * minute, !running.value),
    // One more minute, given when the time is up, starts at once.
    add: (more) => set(left.value + more * minute, endsAt.value > 0 && !forgotten.value),
    reset: () => set(minutes * minute, false),
  };
}
