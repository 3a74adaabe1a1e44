// Buttons here come and go as a run moves, under the pointer and under the keyboard's focus.
import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/** The second click of a double click would land on whatever the first has put there. */
export function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest("button")) return;
  event.preventDefault();
  event.stopPropagation();
}

/** When the control that has the focus goes away, the focus goes to what was around it. */
export function useKeptFocus(root: RefObject<HTMLElement>): void {
  useEffect(() => {
    let around: HTMLElement[] = [];
    const remember = (event: Event): void =>
      void (around = event.composedPath().filter((target) => target instanceof HTMLElement));
    const observer = new MutationObserver(() => {
      if (around[0]?.isConnected !== false) return;
      const survivor = around.find(({ isConnected }) => isConnected);
      around = [];
      if (!survivor || document.activeElement !== document.body) return;
      if (survivor.tabIndex < 0) survivor.tabIndex = -1;
      survivor.focus({ preventScroll: true });
    });
    root.current?.addEventListener("focusin", remember);
    if (root.current) observer.observe(root.current, { childList: true, subtree: true });
    return () => observer.disconnect();
  }, [root]);
}
