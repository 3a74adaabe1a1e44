// What `serve --share-model` shares: its options and settings, checked before the server starts.
import { InvalidArgumentError, Option } from "commander";
import * as z from "zod";
import { UserError } from "../course/user-error.ts";
import { checkEnvFile, type Settings } from "../doctor/env-file.ts";
import { defaultLimits, longestCallSeconds, type ModelLimits } from "../room/model/limits.ts";
import { createProvider, openAiUrl, type Provider } from "../room/model/provider.ts";
import type { Sharing } from "../room/model/shared-model.ts";
import { wholeNumber } from "./options.ts";

export interface SharingOptions {
  shareModel?: string | true;
  shareLimit?: Partial<ModelLimits>;
}

const listingMs = 3000;
const listSchema = z.object({ data: z.array(z.object({ id: z.string() })) });
const settingNames = ["OPENAI_API_KEY", "OPENAI_BASE_URL", "CHEAP_MODEL", "STRONG_MODEL"];

function addLimit(text: string, earlier: Partial<ModelLimits> = {}): Partial<ModelLimits> {
  const [, name = "", value = ""] = /^(.*?)=(.*)$/.exec(text) ?? [];
  if (!Object.hasOwn(defaultLimits, name)) {
    const names = Object.keys(defaultLimits).join(", ");
    throw new InvalidArgumentError(`Write name=number, with one of these names: ${names}.`);
  }
  const most = name === "call-seconds" ? longestCallSeconds : 1e9;
  return { ...earlier, [name]: wholeNumber(1, most)(value) };
}

export const shareModelOption = (): Option =>
  new Option(
    "--share-model [names]",
    "let the room call these models, cheapest first, with your OPENAI_API_KEY or OPENAI_BASE_URL",
  );

export function shareLimitOption(): Option {
  const defaults = Object.entries(defaultLimits).map(([name, value]) => `${name}=${value}`);
  const description = `change a limit of the shared model; they are ${defaults.join(", ")}`;
  return new Option("--share-limit <name=number>", description).argParser(addLimit);
}

/** From the shell, and from a .env in the current folder. A key is never an argument. */
function readSettings(): Settings {
  const example = settingNames.map((name) => `${name}=\n`).join("");
  const { settings, findings } = checkEnvFile(process.cwd(), example, process.env);
  const problem = findings.find(({ status }) => status === "problem");
  if (problem) throw new UserError(problem.text);
  return Object.fromEntries(
    settingNames.map((name) => [name, settings[name]?.trim() || undefined]),
  );
}

/** Its errors quote no value, since a key can be pasted into the wrong line. */
function readAccess({ OPENAI_BASE_URL: address, OPENAI_API_KEY: key }: Settings): {
  baseUrl: string;
  key?: string;
} {
  const baseUrl = address?.replace(/\/+$/, "") ?? openAiUrl;
  if (!/^https?:\/\/[^@?#\s]+$/.test(baseUrl) || !URL.canParse(baseUrl)) {
    throw new UserError(
      "OPENAI_BASE_URL must be a web address with no login or query, such as http://localhost:11434/v1.",
    );
  }
  if (!key && baseUrl === openAiUrl) {
    throw new UserError(
      "--share-model needs OPENAI_API_KEY, or OPENAI_BASE_URL for a server such as Ollama. " +
        "Set it in this terminal, or in a .env file in this folder.",
    );
  }
  if (key && /[^!-~]/.test(key)) {
    throw new UserError("OPENAI_API_KEY holds a character that no key has. Paste it again.");
  }
  return { baseUrl, key };
}

type Listing = { names: string[]; trouble?: undefined } | { names?: undefined; trouble: string };

async function listModels(provider: Provider): Promise<Listing> {
  const reply = await provider.listModels(AbortSignal.timeout(listingMs)).catch(() => undefined);
  if (!reply) return { trouble: "is not answering. Start it, or check OPENAI_BASE_URL" };
  const { data: list } = listSchema.safeParse(await reply.json().catch(() => undefined));
  if (list) return { names: list.data.map(({ id }) => id) };
  if (reply.status === 401) return { trouble: "refuses the key. Check OPENAI_API_KEY" };
  return { trouble: `lists no models (HTTP ${reply.status}). Does OPENAI_BASE_URL end in /v1?` };
}

const sentence = (text: string): string => (text.endsWith("?") ? text : `${text}.`);

/** A provider that is down only earns a warning: the class still needs the course. */
export async function prepareSharing({
  shareModel,
  shareLimit,
}: SharingOptions): Promise<{ sharing: Sharing; host: string; warning?: string }> {
  const settings = readSettings();
  const { baseUrl, key } = readAccess(settings);
  const provider = createProvider(baseUrl, key);
  const { host } = new URL(baseUrl);
  const { names: listed, trouble } = await listModels(provider);

  const { CHEAP_MODEL: cheap = "", STRONG_MODEL: strong = "" } = settings;
  const asked = typeof shareModel === "string" ? shareModel.split(",") : [cheap, strong];
  const models = [...new Set(asked.map((name) => name.trim()).filter(Boolean))];
  if (models.length === 0 && listed?.length === 1) models.push(...listed);
  if (key?.startsWith("sk-") && models.includes(key)) {
    throw new UserError("The key was given as a model's name, which every learner would see.");
  }

  const known = trouble ?? `has ${listed.toSorted().join(", ") || "no models"}`;
  const about = sentence(`The model server at ${host} ${known}`);
  if (models.length === 0) {
    throw new UserError(`Name the models to share: --share-model CHEAP,STRONG. ${about}`);
  }
  // Ollama lists "name:latest", and answers to "name".
  const unlisted = models.filter(
    (name) => !listed?.some((id) => [name, `${name}:latest`].includes(id)),
  );
  const doubt =
    unlisted.length > 0 ? `Check the name ${unlisted.join(" and ")}. ${about}` : undefined;
  const limits = { ...defaultLimits, ...shareLimit };
  return { sharing: { provider, models, limits }, host, warning: trouble ? about : doubt };
}
