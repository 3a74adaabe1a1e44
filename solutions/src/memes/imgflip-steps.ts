import { createStep } from "@mastra/core/workflows";
import { requestSchema } from "./complaint.ts";
import { findCredentialProblem } from "./credentials.ts";
import { captionImage } from "./imgflip.ts";
import { draftSchema, linksSchema } from "./shapes.ts";
import type { ImgflipAccess } from "./types.ts";

// Mastra stores what steps receive and return. So the credentials stay in
// these functions' closures, and are never a step's input or output.

function checkCredentials({ credentials }: ImgflipAccess): void {
  const problem = findCredentialProblem(credentials);
  if (problem) throw new Error(problem);
}

/** The step "check-credentials". It passes its input on, unchanged. */
export function createCredentialsStep(imgflip: ImgflipAccess) {
  return createStep({
    id: "check-credentials",
    inputSchema: requestSchema,
    outputSchema: requestSchema,
    execute: async ({ inputData }) => {
      checkCredentials(imgflip);
      return inputData;
    },
  });
}

/** The step "publish-meme": a Draft in, its Links out. */
export function createPublishStep(imgflip: ImgflipAccess) {
  return createStep({
    id: "publish-meme",
    inputSchema: draftSchema,
    outputSchema: linksSchema,
    execute: async ({ inputData: draft }) => {
      // A re-run can start here, after the first check.
      checkCredentials(imgflip);
      // Imgflip would accept too few captions, and leave panels blank.
      if (draft.captions.length !== draft.boxCount) {
        throw new Error(
          `The template takes ${draft.boxCount} captions, not ${draft.captions.length}. Nothing was published.`,
        );
      }
      return captionImage(imgflip, draft);
    },
  });
}
