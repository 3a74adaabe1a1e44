import type { SourceLocation } from "./report.ts";

/** A mistake in a workspace file that the harness found itself, so no stack leads to it. */
export class SourceError extends Error {
  readonly location: SourceLocation | undefined;

  constructor(message: string, location?: SourceLocation) {
    super(message);
    this.location = location;
  }
}
