/** Something that an author must fix. */
export interface Problem {
  /** From the course root. */
  file: string;
  /** What is wrong, and the fix. */
  message: string;
}
