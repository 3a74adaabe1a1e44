import { describe, expect, it } from "vitest";
import { readImgflipReply } from "../../../src/memes/imgflip-reply.ts";
import { expectWords } from "#workshop/testing/causes.ts";
import { rejection } from "#workshop/testing/memes.ts";
import { random } from "#workshop/testing/random.ts";
import { show } from "#workshop/testing/tickets.ts";
import { longText, UNTIDY } from "#workshop/testing/untidy.ts";

const word = random("imgflip reply").word();

const callOf = (status: number, body: string) =>
  `readImgflipReply(HTTP ${status}, ${body.length > 70 ? show(body) : body})`;

async function expectFailure(status: number, body: string, ...words: string[]) {
  const call = callOf(status, body);
  const error = await rejection(
    readImgflipReply(new Response(body, { status })),
    call,
  );
  for (const part of ["Imgflip", String(status), ...words]) {
    expectWords(error, part, call);
  }
}

describe("Task 1: Read Imgflip's answer", () => {
  it("returns the data of a successful reply", async () => {
    const memes = Array.from({ length: 200 }, (_, id) => ({ id }));
    for (const data of [{ url: word }, { memes }, {}, [], 0, null]) {
      for (const status of [200, 201]) {
        const body = JSON.stringify({ success: true, data });
        const read = await readImgflipReply(new Response(body, { status }));
        expect(read, callOf(status, body)).toEqual(data);
      }
    }
  });

  it.each([200, 429])(
    "passes on the error_message of a failure sent with HTTP %i",
    async (status) => {
      const body = JSON.stringify({ success: false, error_message: word });
      await expectFailure(status, body, word);
    },
  );

  it("passes on all of a long error_message, whatever the status", async () => {
    const error_message = longText(2_000, UNTIDY);
    const body = JSON.stringify({ success: false, error_message, data: {} });
    for (const status of [200, 400, 401, 403, 404, 500, 503]) {
      await expectFailure(status, body, error_message);
    }
  });

  it("distrusts a successful body under a failed status", async () => {
    for (const status of [302, 404, 429, 503]) {
      await expectFailure(status, '{"success":true,"data":{}}');
    }
  });

  it.each([200, 500])(
    "explains a web page sent with HTTP %i",
    async (status) => {
      await expectFailure(status, "<!doctype html><h1>Oops</h1>");
    },
  );

  it("explains an empty body, and JSON of some other shape", async () => {
    for (const body of [
      "",
      "null",
      "[]",
      '"ok"',
      '{"data":{}}',
      '{"success":false}',
      '{"success":"false","data":{}}',
      '{"success":"true","data":{}}',
      '{"success":1,"data":{}}',
      '{"success":true,"data":{',
    ]) {
      await expectFailure(200, body);
      await expectFailure(502, body);
    }
  });
});
