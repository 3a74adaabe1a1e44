import { createOpenAI } from "@ai-sdk/openai";
import type {
  HandReply,
  LiveService,
  Playground,
  PlaygroundContext,
  ShownRequest,
} from "workshop/playground";
import { withDefaultParameters } from "../src/default-models.ts";
import { createServices, type Services } from "../src/services.ts";
import { DEFAULT_LIMITS, OPENAI_URL, type Settings } from "../src/settings.ts";
import type { ImgflipStandIn } from "#workshop/stand-ins/imgflip/index.ts";
import { offlineModel } from "#workshop/stand-ins/offline-model.ts";
import {
  createOpenAIStandIn,
  type OpenAIStandIn,
  type Responder,
  STAND_IN_API_KEY,
} from "#workshop/stand-ins/openai/index.ts";

const bearer = { header: "authorization" };

const model: LiveService = {
  title: "With your own key",
  warning:
    "A real model at OpenAI, or at a compatible server. What you type goes there, and each call may cost money.",
  enables: { LIVE_MODEL: "true" },
  address: OPENAI_URL,
  addressSetting: "OPENAI_BASE_URL",
  modelSettings: ["CHEAP_MODEL", "STRONG_MODEL"],
  timeoutSetting: "MODEL_TIMEOUT_SECONDS",
  needsOneOf: ["OPENAI_API_KEY", "OPENAI_BASE_URL"],
  settings: [
    { name: "OPENAI_API_KEY", label: "Model API key", secret: bearer },
    { name: "OPENAI_BASE_URL", label: "Base URL", placeholder: OPENAI_URL },
    { name: "CHEAP_MODEL", label: "Cheap model", placeholder: "the default" },
    { name: "STRONG_MODEL", label: "Strong model", placeholder: "the default" },
    {
      name: "MODEL_MAX_TOKENS",
      label: "Tokens for each reply",
      placeholder: String(DEFAULT_LIMITS.maxTokens),
    },
    {
      name: "MODEL_TIMEOUT_SECONDS",
      label: "Seconds for each call",
      placeholder: String(DEFAULT_LIMITS.timeoutSeconds),
    },
  ],
};

const imgflip: LiveService = {
  title: "The real Imgflip",
  warning:
    "Anyone with a picture's address can see it, so you are asked before each one. Give a key, or a username and password.",
  // The page asks instead, where no code in the worker can get round it.
  enables: { LIVE_IMGFLIP: "true", PUBLISH_WITHOUT_ASKING: "true" },
  address: "https://api.imgflip.com",
  settings: [
    { name: "IMGFLIP_API_KEY", label: "Imgflip API key", secret: bearer },
    { name: "IMGFLIP_USERNAME", label: "Imgflip username" },
    {
      name: "IMGFLIP_PASSWORD",
      label: "Imgflip password",
      secret: { formField: "password" },
    },
  ],
  askBefore: {
    except: "/get_memes",
    title: "Publish to Imgflip?",
    text: "Anyone with the picture's address will be able to read these captions.",
    quote: "text",
    agree: "Publish",
  },
};

const offlineNote = "The offline model is rule-based: it is not an AI.";

export const liveModel: Playground["live"] = { offlineNote, services: [model] };

export const liveModelAndImgflip: Playground["live"] = {
  offlineNote,
  services: [model, imgflip],
};

export const wait = (ms: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, ms));

export interface OfflineOptions {
  respond?: Responder;
  imgflip?: ImgflipStandIn;
  /** The offline model answers at once, which would leave nothing to watch. */
  delayMs?: number;
  /** The wait before each piece of a streamed reply. */
  pieceMs?: number;
}

/** Spaces out the pieces of a streamed reply, as a real model does. */
function unhurried(openai: OpenAIStandIn, pieceMs: number): OpenAIStandIn {
  const provider = createOpenAI({
    apiKey: STAND_IN_API_KEY,
    baseURL: "https://api.openai.invalid/v1",
    async fetch(input, init) {
      const response = await openai.fetch(input, init);
      let pieces = 0;
      const slowly = new TransformStream({
        async transform(piece, output) {
          // A huge message, echoed in a tool call, would otherwise take minutes.
          if (++pieces <= 80) await wait(pieceMs);
          output.enqueue(piece);
        },
      });
      return new Response(response.body?.pipeThrough(slowly), response);
    },
  });
  return {
    ...openai,
    model: (id = "") => withDefaultParameters(provider.responses(id)),
  };
}

type Connection = Pick<PlaygroundContext, "settings" | "fetch">;

/** Who answers behind the stand-in: the rules, or the learner under "Be the model". */
export function answererFor({ settings, fetch }: Connection): Responder {
  const address = settings.BE_THE_MODEL;
  if (!address) return offlineModel;
  return async (request) => {
    const body = JSON.stringify(request satisfies ShownRequest);
    const response = await fetch(address, { method: "POST", body });
    return (await response.json()) as HandReply;
  };
}

/** A person may think for as long as they like. This is the most that the setting takes. */
export function patient(settings: Settings): Settings {
  if (!settings.BE_THE_MODEL) return settings;
  return { ...settings, MODEL_TIMEOUT_SECONDS: "1000000" };
}

/** The services that the learner switched on, and stand-ins for the rest. */
export function servicesFor(
  { settings, fetch }: Connection,
  {
    respond = answererFor({ settings, fetch }),
    imgflip,
    delayMs = 150,
    pieceMs = 15,
  }: OfflineOptions = {},
): Services {
  const openai = createOpenAIStandIn({
    async respond(request) {
      const reply = await respond(request);
      await wait(delayMs);
      return reply;
    },
  });
  const standIns = { openai: unhurried(openai, pieceMs), imgflip };
  return createServices(patient(settings), { fetch, standIns });
}
