/** A problem that the user can fix. Its message names the cause and the fix, and needs no stack. */
export class UserError extends Error {
  override name = "UserError";
}
