import { DEFAULT_MODELS } from "../../src/default-models.ts";
import type { ImgflipCredentials } from "../../src/memes/types.ts";
import { createImgflipStandIn } from "../stand-ins/imgflip/index.ts";
import {
  createOpenAIStandIn,
  type ModelRequest,
  type Reply,
} from "../stand-ins/openai/index.ts";
import { someAnalysis, someComplaint } from "./memes.ts";
import { random } from "./random.ts";

export const CHEAP = DEFAULT_MODELS.cheap;
export const STRONG = DEFAULT_MODELS.strong;

const JOBS = {
  extract: "mood",
  choose: "templateId",
  write: "captions",
  check: "safe",
} as const;

export type Job = keyof typeof JOBS;

/** Which step sent a request, going by the fields that it asks for. */
export const jobOf = ({ schema }: ModelRequest) =>
  (Object.keys(JOBS) as Job[]).find((job) => schema?.properties?.[JOBS[job]]);

/** Both services, a complaint, and the meme that it should become. */
export function createWorld(label: string, credentials?: ImgflipCredentials) {
  const dice = random(label);
  const complaint = someComplaint(dice);
  const analysis = someAnalysis(dice);
  const account = {
    username: `user-${dice.word()}`,
    password: `p&ss=${dice.word()}`,
    apiKey: `key-${dice.word()}`,
  };
  const listed = dice.shuffle([3, 4, 5, 6]).map((box_count, index) => ({
    id: `${dice.int(1000, 9999)}${index}`,
    name: `Template ${dice.word()}${index}`,
    box_count,
  }));
  // Never the first, which is what a careless fallback would pick.
  const { id, name, box_count: boxCount } = dice.pick(listed.slice(1));
  const captions = Array.from(
    { length: boxCount },
    (_, box) => `${dice.word()} & "Box" ${9 - box},  Café <3.`,
  );

  /** What each step's model says. A test may replace any of them. */
  const replies: Record<Job, Reply> = {
    extract: { json: analysis },
    choose: { json: { templateId: id } },
    write: { json: { captions } },
    check: { json: { safe: true, reason: "Harmless." } },
  };
  const openai = createOpenAIStandIn({
    respond(request) {
      const job = jobOf(request);
      return job ? replies[job] : { text: "This schema is not the lesson's." };
    },
  });
  const imgflip = createImgflipStandIn({ templates: listed, account });
  const { username, password } = account;

  return {
    complaint,
    analysis,
    account,
    listed,
    captions,
    replies,
    openai,
    imgflip,
    template: { id, name, boxCount },
    services: {
      models: { cheap: openai.model(CHEAP), strong: openai.model(STRONG) },
      imgflip: {
        fetch: imgflip.fetch,
        credentials: credentials ?? { username, password },
      },
    },
    /** The workflow's right result, given what Imgflip last published. */
    meme: () => ({
      templateId: id,
      boxCount,
      captions,
      imageUrl: imgflip.published.at(-1)?.url,
      pageUrl: imgflip.published.at(-1)?.pageUrl,
    }),
  };
}

export type World = ReturnType<typeof createWorld>;
