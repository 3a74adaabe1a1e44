// This runs in the page, so a secret never enters the worker. Code there is given a placeholder,
// which is swapped for the secret as a request leaves: no mistake can put one in a snapshot.
import { UserError } from "../../course/user-error.ts";
import type { LiveSetting, Question, Values } from "./declaration.ts";
import type { LiveChoice, RequestData } from "./protocol.ts";
import { type Hidden, withoutSecrets } from "./redact.ts";

export interface LivePowers {
  fetch(url: string, init: RequestInit): Promise<Response>;
  /** Resolves to whether the learner agreed. */
  ask(question: Question, quoted: string[]): Promise<boolean>;
}

interface Secret extends Hidden {
  place: NonNullable<LiveSetting["secret"]>;
}

const placeholderFor = (name: string): string => `hidden-${name}`;

export function originOf({ service, values }: LiveChoice): string {
  const address = values[service.addressSetting ?? ""]?.trim() || service.address;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url.origin;
  throw new UserError(`That is not a plain web address. Write it like ${service.address}.`);
}

/** Throws if the settings could not work. It never quotes one. */
export function checkChoice(choice: LiveChoice): void {
  const { service, values } = choice;
  originOf(choice);
  const needed = service.settings.filter(({ name }) => service.needsOneOf?.includes(name));
  if (needed.length > 0 && !needed.some(({ name }) => values[name]?.trim())) {
    throw new UserError(`Fill in ${needed.map(({ label }) => label).join(" or ")}.`);
  }
  for (const { name, label, secret } of service.settings) {
    if (secret && "header" in secret && /[^!-~]/.test(values[name]?.trim() ?? "")) {
      throw new UserError(`${label} holds a character that no key has. Paste it again.`);
    }
  }
}

/** What the worker is told: every setting, with a placeholder for each secret. */
export function publicSettings(choices: LiveChoice[]): Values {
  const entries = choices.flatMap(({ service, values }) => [
    ...service.settings.flatMap(({ name, secret }) => {
      const value = values[name];
      if (!value?.trim()) return [];
      // Spaces around a secret stay, so that a check for stray spaces still sees them.
      return [[name, secret ? value.replace(value.trim(), placeholderFor(name)) : value]];
    }),
    ...Object.entries(service.enables),
  ]);
  return Object.fromEntries(entries);
}

function secretsOf({ service, values }: LiveChoice): Secret[] {
  return service.settings.flatMap(({ name, secret: place }) => {
    const value = values[name]?.trim();
    return place && value ? [{ value, place, placeholder: placeholderFor(name) }] : [];
  });
}

function withSecrets(request: RequestData, secrets: Secret[]): RequestInit {
  const headers = new Headers(request.headers);
  // A page needs the service's permission for each header. Mastra adds these, and no model needs them.
  for (const name of ["user-agent", "x-thread-id", "x-resource-id"]) headers.delete(name);
  const isForm = headers.get("content-type")?.includes("x-www-form-urlencoded");
  let { body } = request;
  for (const { value, placeholder, place } of secrets) {
    if ("header" in place) {
      const header = headers.get(place.header)?.replace(placeholder, () => value);
      if (header) headers.set(place.header, header);
    } else if (isForm) {
      const form = new URLSearchParams(body);
      const field = form.get(place.formField)?.replace(placeholder, () => value);
      if (field) form.set(place.formField, field);
      body = form.toString();
    }
  }
  const privately = { redirect: "error", credentials: "omit", referrer: "" } as const;
  return { method: request.method, headers, body: body || undefined, ...privately };
}

async function askIfNeeded(
  { service: { askBefore } }: LiveChoice,
  request: RequestData,
  ask: LivePowers["ask"],
): Promise<void> {
  if (!askBefore || new URL(request.url).pathname === askBefore.except) return;
  const quoted = [...new URLSearchParams(request.body)]
    .filter(([name]) => askBefore.quote && new RegExp(askBefore.quote).test(name))
    .map(([, value]) => value);
  if (!(await ask(askBefore, quoted))) throw new UserError("You said no, so it was not sent.");
}

/** Sends a request from the worker, if it is for a service that is switched on. */
export async function callService(
  choices: LiveChoice[],
  request: RequestData,
  powers: LivePowers,
): Promise<Response> {
  const { origin } = new URL(request.url);
  const matching = choices.filter((choice) => originOf(choice) === origin);
  if (matching.length === 0) {
    throw new UserError(`The playground does not call ${origin}: it is not switched on.`);
  }
  for (const choice of matching) await askIfNeeded(choice, request, powers.ask);

  const secrets = matching.flatMap(secretsOf);
  try {
    const response = await powers.fetch(request.url, withSecrets(request, secrets));
    return withoutSecrets(response, secrets);
  } catch {
    // The cause is left out: browsers give no reason, and quote a header that they refuse.
    throw new UserError(
      `The browser could not reach ${origin}. The call was blocked, either because the ` +
        "service does not allow calls from a page (CORS) or because it cannot be reached. " +
        "A downloaded workspace has no such limit: put the same settings in its .env.",
    );
  }
}

const callsPerAgreement = 50;

/** Awaited before each live request of one run, so that a loop cannot run up a bill unseen. */
export function createAllowance(ask: LivePowers["ask"]): () => Promise<void> {
  let calls = 0;
  let agreed = Promise.resolve(true);
  const question = (): Question => ({
    title: "Keep calling?",
    text: `This run has made ${calls} live calls, and each may cost money. Is it in a loop?`,
    agree: `Allow ${callsPerAgreement} more`,
  });
  return async () => {
    if (calls > 0 && calls % callsPerAgreement === 0) {
      const next = question();
      agreed = agreed.then((soFar) => soFar && ask(next, []));
    }
    calls++;
    if (!(await agreed)) throw new UserError("You allowed this run no more live calls.");
  };
}
