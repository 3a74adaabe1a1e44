import * as z from "zod/mini";

const refusalSchema = z.object({ error: z.union([z.string(), z.object({ message: z.string() })]) });
const longestReason = 300;

/** The JSON of an answer, or an error with the server's own reason. */
export async function jsonOf(response: Response): Promise<unknown> {
  const body: unknown = await response.json().catch(() => undefined);
  if (response.ok) return body;
  const error = refusalSchema.safeParse(body).data?.error;
  const reason = (typeof error === "object" ? error.message : error)?.slice(0, longestReason);
  throw new Error(`The server answered ${response.status}${reason ? `: ${reason}` : "."}`);
}
