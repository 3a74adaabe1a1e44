/** Trouble that arrives outside any test's own call stack. */
export interface Fault {
  kind: "exit" | "unhandled-rejection" | "uncaught-exception";
  error: unknown;
}

let listener: ((fault: Fault) => void) | undefined;

/** A sandbox does one thing at a time, so a new listener replaces the old one. */
export function onFault(next: (fault: Fault) => void): void {
  listener = next;
}

export function reportFault(fault: Fault): void {
  listener?.(fault);
}
