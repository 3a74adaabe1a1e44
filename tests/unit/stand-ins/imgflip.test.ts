import { expect, it } from "vitest";
import {
  createImgflipStandIn,
  memeSvg,
  STAND_IN_ACCOUNT,
} from "../../../solutions/workshop/stand-ins/imgflip/index.ts";

const api = "https://api.imgflip.invalid";
const { apiKey, ...login } = STAND_IN_ACCOUNT;
const meme = {
  template_id: "9002",
  "boxes[0][text]": "Top & tail",
  "boxes[1][text]": "100% = 1+1",
};

async function caption(fields, init = {}, imgflip = createImgflipStandIn()) {
  const body = new URLSearchParams(fields);
  const response = await imgflip.fetch(`${api}/caption_image`, { method: "POST", body, ...init });
  return { status: response.status, reply: await response.json(), published: imgflip.published };
}

it("lists at least eight templates with one to four boxes, without a login", async () => {
  const { data } = await (await createImgflipStandIn().fetch(`${api}/get_memes`)).json();
  expect(data.memes.length).toBeGreaterThanOrEqual(8);
  expect(new Set(data.memes.map(({ box_count }) => box_count))).toEqual(new Set([1, 2, 3, 4]));
  for (const { id, name, url, width } of data.memes) {
    expect([typeof id, typeof width]).toEqual(["string", "number"]);
    expect(memeSvg(url)).toContain(`<title>${name}`);
  }
});

it.each([
  ["a username and password", login, {}],
  ["a key", {}, { headers: { authorization: `Bearer ${apiKey}` } }],
])("publishes with %s", async (_name, fields, init) => {
  const { reply, published } = await caption({ ...meme, ...fields }, init);
  expect(published).toMatchObject([{ templateId: "9002", captions: ["Top & tail", "100% = 1+1"] }]);
  expect(reply).toEqual({
    success: true,
    data: { url: published[0].url, page_url: published[0].pageUrl },
  });
  expect(memeSvg(reply.data.url)).toContain("100% = 1+1");
});

it("leaves a panel blank when a caption is missing, and takes the older text0 and text1", async () => {
  const captions = async (fields) =>
    (await caption({ ...login, template_id: "9006", ...fields })).published[0].captions;
  expect(await captions({ "boxes[1][text]": "b", text0: "ignored" })).toEqual(["", "b", ""]);
  expect(await captions({ text0: "a", text1: "b" })).toEqual(["a", "b", ""]);
});

it.each([
  ["no login", meme, {}, /required/],
  ["a wrong password", { ...meme, ...login, password: "wrong" }, {}, /Invalid username/],
  ["a wrong key", meme, { headers: { authorization: "Bearer wrong" } }, /Invalid API key/],
  ["an unknown template", { ...meme, ...login, template_id: "1" }, {}, /No template/],
  ["no captions", { ...login, template_id: "9002" }, {}, /No texts/],
  ["JSON in place of a form", {}, { body: JSON.stringify({ ...meme, ...login }) }, /required/],
])("refuses %s in the body of a 200 response", async (_name, fields, init, message) => {
  expect(await caption(fields, init)).toEqual({
    status: 200,
    reply: { success: false, error_message: expect.stringMatching(message) },
    published: [],
  });
});

it("misbehaves as scripted, once for each failure, and then recovers", async () => {
  const imgflip = createImgflipStandIn();
  imgflip.fail("caption_image", "rate-limit", "server", "html", { error: "Banned." }, "network");
  const next = async () => {
    const response = await imgflip.fetch(`${api}/caption_image`, { method: "POST" });
    return `${response.status} ${await response.text()}`;
  };
  expect((await imgflip.fetch(`${api}/get_memes`)).status).toBe(200);
  for (const reply of [/^429 \{/, /^500 <!doctype/, /^200 <!doctype/, /^200 .*Banned/]) {
    expect(await next()).toMatch(reply);
  }
  await expect(next()).rejects.toThrow("fetch failed");
  expect(imgflip.published).toEqual([]);
  expect((await caption({ ...meme, ...login }, {}, imgflip)).published).toHaveLength(1);
});
