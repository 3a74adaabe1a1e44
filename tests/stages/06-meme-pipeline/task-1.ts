import { describe, expect, it } from "vitest";
import { readImgflipReply } from "../../../src/memes/imgflip-reply.ts";
import { rejection } from "../support/memes.ts";
import { random } from "../support/random.ts";

const word = random("imgflip reply").word();

async function expectFailure(status: number, body: string, ...words: string[]) {
  const call = `readImgflipReply(HTTP ${status}, ${body})`;
  const error = await rejection(
    readImgflipReply(new Response(body, { status })),
    call,
  );
  for (const part of ["Imgflip", String(status), ...words]) {
    expect(error.message, call).toContain(part);
  }
}

describe("Task 1: Read Imgflip's answer", () => {
  it("returns the data of a successful reply", async () => {
    const data = { url: word };
    const body = JSON.stringify({ success: true, data });
    const call = `readImgflipReply(HTTP 200, ${body})`;
    expect(await readImgflipReply(new Response(body)), call).toEqual(data);
  });

  it.each([200, 429])(
    "passes on the error_message of a failure sent with HTTP %i",
    async (status) => {
      const body = JSON.stringify({ success: false, error_message: word });
      await expectFailure(status, body, word);
    },
  );

  it("distrusts a successful body under a failed status", async () => {
    await expectFailure(503, '{"success":true,"data":{}}');
  });

  it.each([200, 500])(
    "explains a web page sent with HTTP %i",
    async (status) => {
      await expectFailure(status, "<!doctype html><h1>Oops</h1>");
    },
  );

  it("explains an empty body, and JSON of some other shape", async () => {
    for (const body of ["", "null", '{"data":{}}'])
      await expectFailure(200, body);
  });
});
