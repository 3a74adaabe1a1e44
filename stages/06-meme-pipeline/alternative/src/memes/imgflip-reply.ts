interface Reply {
  success?: unknown;
  data?: unknown;
  error_message?: string;
}

export async function readImgflipReply(response: Response): Promise<unknown> {
  let reply: Reply | null;
  try {
    reply = JSON.parse(await response.text()) as Reply | null;
  } catch {
    reply = null;
  }
  if (response.ok && reply?.success === true) return reply.data;
  const reason = reply?.error_message ?? "no reason given";
  throw new Error(`${response.status} from Imgflip: ${reason}`);
}
