import { z } from "zod";

/** Every answer from Imgflip's API has one of these two shapes. */
const replySchema = z.union([
  z.object({ success: z.literal(true), data: z.unknown() }),
  z.object({ success: z.literal(false), error_message: z.string() }),
]);

/** Returns the `data` of a successful reply. Otherwise, throws and says why. */
export async function readImgflipReply(response: Response): Promise<unknown> {
  const body: unknown = await response.json().catch(() => undefined);
  const reply = replySchema.safeParse(body).data;
  const status = `HTTP ${response.status}`;
  if (reply?.success === false) {
    throw new Error(`Imgflip refused (${status}): ${reply.error_message}`);
  }
  if (!response.ok || !reply) {
    throw new Error(`Imgflip gave no usable answer (${status}). Try later.`);
  }
  return reply.data;
}
