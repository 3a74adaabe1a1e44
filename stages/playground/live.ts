import type {
  LiveService,
  Playground,
  PlaygroundContext,
} from "workshop/playground";
import { createServices, type Services } from "../src/services.ts";
import { OPENAI_URL } from "../src/settings.ts";
import type { ImgflipStandIn } from "../src/stand-ins/imgflip/index.ts";
import { offlineModel } from "../src/stand-ins/offline-model.ts";
import {
  createOpenAIStandIn,
  type Responder,
} from "../src/stand-ins/openai/index.ts";

const bearer = { header: "authorization" };

const model: LiveService = {
  title: "A real model",
  warning:
    "What you type goes to OpenAI, or to the compatible server that you name, and each call may cost money.",
  enables: { LIVE_MODEL: "true" },
  address: OPENAI_URL,
  addressSetting: "OPENAI_BASE_URL",
  settings: [
    { name: "OPENAI_API_KEY", label: "Model API key", secret: bearer },
    { name: "OPENAI_BASE_URL", label: "Base URL", placeholder: OPENAI_URL },
    { name: "CHEAP_MODEL", label: "Cheap model", placeholder: "the default" },
    { name: "STRONG_MODEL", label: "Strong model", placeholder: "the default" },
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
    path: "caption_image",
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
}

/** The services that the learner switched on, and stand-ins for the rest. */
export function servicesFor(
  { settings, fetch }: Pick<PlaygroundContext, "settings" | "fetch">,
  { respond = offlineModel, imgflip, delayMs = 150 }: OfflineOptions = {},
): Services {
  const openai = createOpenAIStandIn({
    async respond(request) {
      const reply = await respond(request);
      await wait(delayMs);
      return reply;
    },
  });
  return createServices(settings, { fetch, standIns: { openai, imgflip } });
}
