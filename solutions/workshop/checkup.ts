import { findCredentialProblem } from "../src/memes/credentials.ts";
import {
  isOn,
  isRouted,
  OPENAI_URL,
  readImgflipCredentials,
  readModelAccess,
  readModelLimits,
  readModelNames,
  SettingsError,
  type Settings,
} from "../src/settings.ts";

export interface Finding {
  status: "ok" | "warning" | "problem";
  text: string;
}

function offline(name: string, hasLogin: unknown, toggle: string): Finding {
  const hint = hasLogin
    ? ` Your credentials are not used until you set ${toggle}=true.`
    : "";
  return { status: "ok", text: `${name}: the offline stand-in.${hint}` };
}

function checkModel(settings: Settings): Finding {
  readModelLimits(settings);
  if (!isOn(settings, "LIVE_MODEL")) {
    return offline("Model", settings.OPENAI_API_KEY, "LIVE_MODEL");
  }
  const names = Object.values(readModelNames(settings));
  if (names.every((name) => isRouted(name, settings))) {
    const text =
      "Model: live, through Mastra's router. The provider's key is checked at the first run.";
    return { status: "ok", text };
  }
  const { baseURL, apiKey } = readModelAccess(settings);
  if (baseURL === OPENAI_URL) {
    return apiKey.startsWith("sk-")
      ? { status: "ok", text: "Model: live, at OpenAI. A key is set." }
      : {
          status: "warning",
          text: "Model: OPENAI_API_KEY does not start with sk-, as OpenAI's keys do. Paste it again.",
        };
  }
  return settings.CHEAP_MODEL?.trim() && settings.STRONG_MODEL?.trim()
    ? { status: "ok", text: "Model: live, at OPENAI_BASE_URL." }
    : {
        status: "warning",
        text: "Model: set CHEAP_MODEL and STRONG_MODEL to models that the server at OPENAI_BASE_URL has.",
      };
}

function checkImgflip(settings: Settings): Finding {
  if (!isOn(settings, "LIVE_IMGFLIP")) {
    const hasLogin = settings.IMGFLIP_API_KEY || settings.IMGFLIP_PASSWORD;
    return offline("Imgflip", hasLogin, "LIVE_IMGFLIP");
  }
  const problem = findCredentialProblem(readImgflipCredentials(settings));
  if (problem) return { status: "problem", text: problem };
  return isOn(settings, "PUBLISH_WITHOUT_ASKING")
    ? {
        status: "warning",
        text: "Imgflip: live, and every meme becomes public without a question.",
      }
    : { status: "ok", text: "Imgflip: live. Credentials are set." };
}

/**
 * What `workshop doctor` says about your settings. It runs this file with the
 * course's solutions, so it works before you have done stage 06.
 */
export function checkUp(settings: Settings): Finding[] {
  return [checkModel, checkImgflip].map((check) => {
    try {
      return check(settings);
    } catch (error) {
      if (!(error instanceof SettingsError)) throw error;
      return { status: "problem", text: error.message };
    }
  });
}
