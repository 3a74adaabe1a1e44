import { memeAddresses } from "./picture.ts";
import { TEMPLATES } from "./templates.ts";
import { SIZE } from "./drawings/shapes.ts";

export { memeSvg, PICTURES } from "./picture.ts";
export { TEMPLATES } from "./templates.ts";

export const STAND_IN_ACCOUNT = {
  username: "offline_learner",
  password: "offline-imgflip-password",
  apiKey: "offline-imgflip-key",
};

export type ImgflipEndpoint = "get_memes" | "caption_image";

export type ImgflipFailure =
  | "rate-limit"
  | "server"
  | "html"
  | "network"
  | { error: string }
  | (() => Response);

export interface ImgflipRequest {
  endpoint: ImgflipEndpoint;
  fields: Record<string, string>;
  authorization?: string;
}

export interface PublishedMeme {
  templateId: string;
  /** One for each of the template's boxes. A box left out is blank. */
  captions: string[];
  url: string;
  pageUrl: string;
}

export interface ImgflipStandInOptions {
  templates?: { id: string; name: string; box_count: number }[];
  account?: Partial<typeof STAND_IN_ACCOUNT>;
  /** Where a server of your own shows the pictures, if one does. */
  servedAt?: string;
}

export interface ImgflipStandIn {
  fetch: typeof fetch;
  requests: ImgflipRequest[];
  published: PublishedMeme[];
  /** Makes the next calls to an endpoint go wrong, one failure per call. */
  fail(endpoint: ImgflipEndpoint, ...failures: ImgflipFailure[]): void;
}

/** Imgflip reports most failures in the body of a 200 response. */
export const imgflipError = (message: string, status = 200): Response =>
  Response.json({ success: false, error_message: message }, { status });

const page = (title: string, status: number): Response =>
  new Response(`<!doctype html><h1>${title}</h1>`, {
    status,
    headers: { "content-type": "text/html" },
  });

function failureResponse(failure: ImgflipFailure): Response {
  if (typeof failure === "function") return failure();
  if (typeof failure === "object") return imgflipError(failure.error);
  if (failure === "rate-limit") return imgflipError("Too many requests.", 429);
  if (failure === "server") return page("Internal Server Error", 500);
  if (failure === "html") return page("Checking your browser", 200);
  throw new TypeError("fetch failed");
}

/** Imgflip reads forms only, so a JSON body arrives as no fields at all. */
async function readFields(request: Request): Promise<Record<string, string>> {
  const isForm = /form-(urlencoded|data)/.test(
    request.headers.get("content-type") ?? "",
  );
  const form = isForm ? [...(await request.formData())] : [];
  return Object.fromEntries(form.map(([key, value]) => [key, String(value)]));
}

function findLoginProblem(
  { fields, authorization }: ImgflipRequest,
  account: Partial<typeof STAND_IN_ACCOUNT>,
): string | undefined {
  if (authorization !== undefined) {
    const known =
      account.apiKey && authorization === `Bearer ${account.apiKey}`;
    return known ? undefined : "Invalid API key.";
  }
  const { username, password } = fields;
  if (!username || !password) return "Username and password are required.";
  const known = username === account.username && password === account.password;
  return known ? undefined : "Invalid username/password combination.";
}

/** `text0` and `text1` are the older fields, ignored once `boxes` is given. */
function readCaptions(fields: Record<string, string>, count: number): string[] {
  const hasBoxes = Object.keys(fields).some((key) => key.startsWith("boxes["));
  const older = [fields.text0, fields.text1];
  return Array.from(
    { length: count },
    (_, box) => (hasBoxes ? fields[`boxes[${box}][text]`] : older[box]) ?? "",
  );
}

/** A stand-in for Imgflip that lives behind `fetch` and needs no network. */
export function createImgflipStandIn(
  options: ImgflipStandInOptions = {},
): ImgflipStandIn {
  const { account = STAND_IN_ACCOUNT, servedAt } = options;
  const templates =
    options.templates ??
    TEMPLATES.map(({ id, name, boxes }) => ({
      id,
      name,
      box_count: boxes.length,
    }));
  const requests: ImgflipRequest[] = [];
  const published: PublishedMeme[] = [];
  const failures: Record<ImgflipEndpoint, ImgflipFailure[]> = {
    get_memes: [],
    caption_image: [],
  };

  function getMemes(): Response {
    const memes = templates.map((template) => ({
      url: memeAddresses(template.id, [], servedAt).url,
      width: SIZE,
      height: SIZE,
      ...template,
    }));
    return Response.json({ success: true, data: { memes } });
  }

  function captionImage(request: ImgflipRequest): Response {
    const problem = findLoginProblem(request, account);
    if (problem) return imgflipError(problem);
    const { fields } = request;
    const template = templates.find(({ id }) => id === fields.template_id);
    if (!template) return imgflipError("No template with that template_id.");
    const captions = readCaptions(fields, template.box_count);
    if (captions.every((caption) => caption.trim() === "")) {
      return imgflipError("No texts specified. Send them as form fields.");
    }
    const { url, pageUrl } = memeAddresses(template.id, captions, servedAt);
    published.push({ templateId: template.id, captions, url, pageUrl });
    return Response.json({ success: true, data: { url, page_url: pageUrl } });
  }

  return {
    async fetch(input, init) {
      init?.signal?.throwIfAborted();
      const http = new Request(input, init);
      const endpoint = new URL(http.url).pathname.slice(1);
      if (endpoint !== "get_memes" && endpoint !== "caption_image") {
        return page("Not Found", 404);
      }
      const request: ImgflipRequest = {
        endpoint,
        fields: await readFields(http),
        authorization: http.headers.get("authorization") ?? undefined,
      };
      requests.push(request);
      const failure = failures[endpoint].shift();
      if (failure) return failureResponse(failure);
      return endpoint === "get_memes" ? getMemes() : captionImage(request);
    },
    requests,
    published,
    fail: (endpoint, ...next) => void failures[endpoint].push(...next),
  };
}
