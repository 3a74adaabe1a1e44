import { z } from "zod";
import { readImgflipReply } from "./imgflip-reply.ts";
import type { Draft, Links, Template } from "./shapes.ts";
import type { ImgflipAccess } from "./types.ts";

const listSchema = z.object({
  memes: z
    .array(z.object({ id: z.string(), name: z.string(), box_count: z.int() }))
    .min(1),
});

const webAddress = z.url({ protocol: /^https?$/ });
const publishedSchema = z.object({ url: webAddress, page_url: webAddress });

async function call<Data>(
  { fetch }: ImgflipAccess,
  endpoint: string,
  schema: z.ZodType<Data>,
  init?: RequestInit,
): Promise<Data> {
  const url = `https://api.imgflip.com/${endpoint}`;
  const response = await fetch(url, init).catch((error: Error) => {
    throw new Error(`The request to Imgflip did not finish: ${error.message}`);
  });
  const data = schema.safeParse(await readImgflipReply(response));
  if (data.success) return data.data;
  const issues = z.prettifyError(data.error);
  throw new Error(`Imgflip's ${endpoint} sent unexpected data.\n${issues}`);
}

/** Imgflip's popular templates. Needs no login, and is never empty. */
export async function listTemplates(
  imgflip: ImgflipAccess,
): Promise<Template[]> {
  const { memes } = await call(imgflip, "get_memes", listSchema);
  return memes.map(({ id, name, box_count }) => ({
    id,
    name,
    boxCount: box_count,
  }));
}

/** Draws the captions on the template. Anyone with the URL can see it. */
export async function captionImage(
  imgflip: ImgflipAccess,
  { templateId, captions }: Draft,
): Promise<Links> {
  const { apiKey, username = "", password = "" } = imgflip.credentials;
  const body = new URLSearchParams(apiKey ? {} : { username, password });
  body.set("template_id", templateId);
  captions.forEach((text, index) => body.set(`boxes[${index}][text]`, text));

  const published = await call(imgflip, "caption_image", publishedSchema, {
    method: "POST",
    headers: apiKey ? { Authorization: `Bearer ${apiKey}` } : {},
    body,
  });
  return { imageUrl: published.url, pageUrl: published.page_url };
}
