import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** Scrolls to the element when it appears, and when `subject` changes, unless that is falsy. */
export function useInSight(subject: unknown): RefObject<HTMLDivElement> {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (subject) element.current?.scrollIntoView({ block: "nearest" });
  }, [subject]);
  return element;
}
