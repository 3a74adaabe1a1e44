import { DEFAULT_MODELS } from "./default-models.ts";
import type { ImgflipAccess, MemeModels, MemeServices } from "./memes/types.ts";
import { OPENAI_KEY } from "./model-calls/failure.ts";
import { guarded } from "./model-calls/guard.ts";
import { liveModel } from "./model-calls/live.ts";
import {
  isOn,
  readImgflipCredentials,
  readModelLimits,
  readModelNames,
  type Settings,
} from "./settings.ts";
import {
  createImgflipStandIn,
  STAND_IN_ACCOUNT,
  type ImgflipStandIn,
} from "#workshop/stand-ins/imgflip/index.ts";
import { offlineModel } from "#workshop/stand-ins/offline-model.ts";
import {
  createOpenAIStandIn,
  MODELS,
  type OpenAIStandIn,
} from "#workshop/stand-ins/openai/index.ts";

export interface ServiceOptions {
  /** Carries live requests. Offline, it is never called. */
  fetch?: typeof fetch;
  /** Asked before each picture goes to the real Imgflip. */
  confirmPublish?(captions: string[]): Promise<boolean>;
  /** Stand-ins of your own to use while offline, such as scripted ones. */
  standIns?: { openai?: OpenAIStandIn; imgflip?: ImgflipStandIn };
}

export interface Services extends MemeServices {
  /** Which of the two is the real service. */
  live: { model: boolean; imgflip: boolean };
}

function offlineModels(
  settings: Settings,
  openai = createOpenAIStandIn({ respond: offlineModel }),
): MemeModels {
  const names = readModelNames(settings);
  const terms = { ...readModelLimits(settings), key: OPENAI_KEY };
  const model = (role: keyof MemeModels) => {
    // A name that was meant for another server must not break offline runs.
    const isKnown = MODELS.includes(names[role]);
    const name = isKnown ? names[role] : DEFAULT_MODELS[role];
    return guarded(openai.model(name), terms);
  };
  return { cheap: model("cheap"), strong: model("strong") };
}

function liveModels(settings: Settings, options: ServiceOptions): MemeModels {
  const { cheap, strong } = readModelNames(settings);
  return {
    cheap: liveModel(cheap, settings, options.fetch),
    strong: liveModel(strong, settings, options.fetch),
  };
}

function offlineImgflip(imgflip = createImgflipStandIn()): ImgflipAccess {
  const { apiKey } = STAND_IN_ACCOUNT;
  return { fetch: imgflip.fetch, credentials: { apiKey } };
}

async function nobodyToAsk(): Promise<boolean> {
  throw new Error(
    "Nothing was published: the picture would be public, and this program cannot ask you first. Use `npm run meme`, or set PUBLISH_WITHOUT_ASKING=true.",
  );
}

async function captionsIn(request: Request): Promise<string[]> {
  const form = new URLSearchParams(await request.text());
  return [...form]
    .filter(([field]) => /^(boxes\[\d+\]\[text\]|text[01])$/.test(field))
    .map(([, caption]) => caption);
}

/** The question sits in `fetch`, so no workflow or agent can get round it. */
function liveImgflip(
  settings: Settings,
  { fetch: send = fetch, confirmPublish = nobodyToAsk }: ServiceOptions,
): ImgflipAccess {
  const mustAsk = !isOn(settings, "PUBLISH_WITHOUT_ASKING");
  return {
    credentials: readImgflipCredentials(settings),
    async fetch(input, init) {
      const request = new Request(input, init);
      if (mustAsk && new URL(request.url).pathname !== "/get_memes") {
        const agreed = await confirmPublish(await captionsIn(request.clone()));
        if (!agreed) throw new Error("You chose not to publish it.");
      }
      return send(request);
    },
  };
}

/**
 * The models and Imgflip. Each is a stand-in until its LIVE_ setting is true:
 * a key that happens to be in the environment is not a request to spend it.
 */
export function createServices(
  settings: Settings = {},
  options: ServiceOptions = {},
): Services {
  const live = {
    model: isOn(settings, "LIVE_MODEL"),
    imgflip: isOn(settings, "LIVE_IMGFLIP"),
  };
  return {
    live,
    models: live.model
      ? liveModels(settings, options)
      : offlineModels(settings, options.standIns?.openai),
    imgflip: live.imgflip
      ? liveImgflip(settings, options)
      : offlineImgflip(options.standIns?.imgflip),
  };
}
