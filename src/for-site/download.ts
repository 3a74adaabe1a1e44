// Making the workspace that a learner downloads.
export { handOut, hashText } from "../workspace/hand-out.ts";
