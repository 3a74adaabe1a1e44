import { z } from "zod";

/** Every answer from Imgflip's API has one of these two shapes. */
const replySchema = z.union([
  z.object({ success: z.literal(true), data: z.unknown() }),
  z.object({ success: z.literal(false), error_message: z.string() }),
]);

/** Returns the `data` of a successful reply. Otherwise, throws and says why. */
export async function readImgflipReply(response: Response): Promise<unknown> {
  // TODO(task 1): look at the status and at the body, which may not be JSON.
  throw new Error("Not implemented: readImgflipReply");
}
