// Puts a failed call to a model service into words that are safe to show and to store.
import { z } from "zod";

/**
 * Names the cause and the fix. It has no `cause`, since that can quote a key,
 * and Mastra would find in it a reason to repeat the call unseen.
 */
export class ModelFailure extends Error {
  constructor(whatHappened: string) {
    super(`The model service ${whatHappened}`);
    this.name = "ModelFailure";
  }
}

/** The key that a call was made with, and the setting that holds it. */
export interface Key {
  setting: string;
  /** Empty if the call had no key, and absent if that is not known. */
  value?: string;
}

const httpFailureSchema = z.object({
  statusCode: z.number(),
  url: z.string().default(""),
  responseBody: z.string().default(""),
});
type HttpFailure = z.infer<typeof httpFailureSchema>;

const withMessage = z.object({ message: z.string() });

/** Each server has its own place for its reason. */
const reasonSchema = z.union([
  z.object({ error: withMessage }).transform(({ error }) => error.message),
  z.object({ error: z.string() }).transform(({ error }) => error),
  z.object({ detail: z.string() }).transform(({ detail }) => detail),
  withMessage.transform(({ message }) => message),
]);

const LONGEST_REASON = 300;

export const CUT_OFF =
  "broke off in the middle of its reply. Check its log and the connection, then run again.";

/** A service may quote a key whole, with its middle left out, or by one end. */
function withoutKey(text: string, { value = "" }: Key): string {
  const ends = value.length < 8 ? [] : [value.slice(0, 6), value.slice(-4)];
  return text.replace(/[^\s"'`]+/g, (word) =>
    /\bsk-|\*{3}/.test(word) || ends.some((end) => word.includes(end))
      ? "(hidden)"
      : word,
  );
}

function quote(text: string, key: Key): string {
  const line = withoutKey(text, key)
    .replace(/[\s\p{Cc}]+/gu, " ")
    // Mastra repeats any call whose error has these words in it.
    .replace(/econnreset|socket hang up/gi, "connection reset")
    .trim();
  if (line.length > LONGEST_REASON) return `${line.slice(0, LONGEST_REASON)}…`;
  return line.replace(/[^.!?]$/, "$&.");
}

function reasonIn(body: string): string {
  try {
    return reasonSchema.parse(JSON.parse(body));
  } catch {
    return body;
  }
}

function describeHttp(failure: HttpFailure, key: Key): string {
  const { statusCode, url, responseBody } = failure;
  const status = `(HTTP ${statusCode})`;
  const reason = quote(reasonIn(responseBody), key);
  const said = reason && ` It said: ${reason}`;
  const checkAddress = url.includes("/v1/")
    ? "Check OPENAI_BASE_URL, and any proxy or Wi-Fi login on the way."
    : "Check OPENAI_BASE_URL: it usually ends in /v1.";

  if (/^\s*</.test(responseBody)) {
    return `sent a web page instead of a reply ${status}. ${checkAddress}`;
  }
  if (statusCode === 401 && key.value === "") {
    return `lets nobody in without a key ${status}. Set ${key.setting}.${said}`;
  }
  // The service's own words for a 401 quote part of the key.
  if (statusCode === 401) {
    return `did not accept the key ${status}. Check ${key.setting}.`;
  }
  if (responseBody.includes("insufficient_quota")) {
    return "says that the account's quota is spent. Add credit: waiting will not help.";
  }
  if (statusCode === 429) {
    return `is limiting requests ${status}. Wait, then run again.${said}`;
  }
  if (statusCode >= 500) return `is having trouble ${status}.${said}`;
  if (/model.*(not.found|not exist|deprecated|retired)/i.test(responseBody)) {
    return `does not have that model ${status}. Set CHEAP_MODEL and STRONG_MODEL to ones that it has.${said}`;
  }
  if (statusCode === 404 || statusCode === 405) {
    return `has nothing at that address ${status}. ${checkAddress}${said}`;
  }
  if (statusCode >= 300) return `refused the request ${status}.${said}`;
  // The status was good, so the body never arrived, or is not a model's reply.
  if (!responseBody) return CUT_OFF;
  return `sent something that is not a model's reply. ${checkAddress}${said}`;
}

function describe(error: unknown, key: Key): string {
  const http = httpFailureSchema.safeParse(error);
  if (http.success) return describeHttp(http.data, key);
  const detail = withMessage.safeParse(error).data?.message ?? String(error);
  return `could not be reached: ${quote(detail, key)}`;
}

export const OPENAI_KEY: Key = { setting: "OPENAI_API_KEY" };

/** Whether this is a provider's own error, whose message can quote a key. */
export function isHttpFailure(error: unknown): boolean {
  return httpFailureSchema.safeParse(error).success;
}

/** Puts a failed call to the model service into plain words. */
export function explainServiceFailure(
  error: unknown,
  key: Key = OPENAI_KEY,
): Error {
  if (error instanceof ModelFailure) return error;
  return new ModelFailure(describe(error, key));
}

/** The same, for a stream that had begun well. */
export function explainStreamFailure(error: unknown, key: Key): Error {
  const reason = withMessage.safeParse(error).data?.message ?? String(error);
  return new ModelFailure(`${CUT_OFF} The cause: ${quote(reason, key)}`);
}
