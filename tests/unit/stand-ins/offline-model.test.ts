import { readFileSync } from "node:fs";
import { Mastra } from "@mastra/core/mastra";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { askForObject } from "../../../solutions/src/memes/ask.ts";
import { analysisSchema } from "../../../solutions/src/memes/extract.ts";
import { createSpecialist } from "../../../solutions/src/memes/specialist.ts";
import { createMemeWorkflow } from "../../../solutions/src/memes/workflow.ts";
import { createServices } from "../../../solutions/src/services.ts";
import {
  createImgflipStandIn,
  TEMPLATES,
} from "../../../solutions/workshop/stand-ins/imgflip/index.ts";
import {
  DRIFT,
  FITTED,
  GENERAL,
  PLAIN,
} from "../../../solutions/workshop/stand-ins/memes/jokes.ts";
import { offlineModel } from "../../../solutions/workshop/stand-ins/offline-model.ts";

const captionsSchema = z.object({ captions: z.array(z.string().max(80)).length(2) });

const ask = (prompt, schema) =>
  askForObject(createSpecialist(createServices().models.cheap, "Help."), prompt, schema, 1);

async function makeMeme(complaint) {
  const imgflip = createImgflipStandIn();
  const meme = createMemeWorkflow(createServices({}, { standIns: { imgflip } }));
  const run = await new Mastra({ workflows: { meme }, logger: false })
    .getWorkflow("meme")
    .createRun();
  return { ...(await run.start({ inputData: { complaint } })), published: imgflip.published };
}

describe("fit", () => {
  it.each([
    ["Conference Wi-Fi sucks", "frustrated", "technology", "Wi-Fi"],
    ["Back-to-back meetings all day", "exhausted", "meetings", "meetings"],
    ["I am worried that my flight will be cancelled", "anxious", "travel", "flight"],
    ["The expense form was rejected, as usual", "resigned", "process", "expense"],
    ["LA traffic sucks", "frustrated", "travel", "traffic"],
    ["El Paso airport lost Zoë's bag", "frustrated", "travel", "airport"],
    ["My cactus keeps leaning to the left", "annoyed", "other", "cactus"],
  ])("reads %j as %s, about %s", async (complaint, mood, category, keyword) => {
    expect(await ask(complaint, analysisSchema)).toMatchObject({
      isEnglish: true,
      mood,
      category,
      keywords: expect.arrayContaining([keyword]),
    });
  });

  it("follows the names, choices and limits of a schema that it has never seen", async () => {
    const schema = z.object({
      emotion: z.enum(["happy", "angry"]),
      severity: z.number().int().min(0).max(100),
      tags: z.array(z.string().max(8)).length(2),
    });
    expect(await ask("I HATE this useless printer!!", schema)).toMatchObject({
      emotion: "angry",
      severity: 100,
    });
  });

  it("makes a different meme for each complaint, about that complaint", async () => {
    const complaints = {
      "Conference Wi-Fi sucks": /Wi-Fi/,
      "The printer jammed again": /printer/i,
      "The build is so slow": /build|CI/,
      "This meeting could have been an email": /meeting/i,
      "Someone stole my sandwich from the fridge": /sandwich/,
      "My cactus died": /cactus/,
    };
    const templates = new Set();
    for (const [complaint, subject] of Object.entries(complaints)) {
      const { result } = await makeMeme(complaint);
      expect(result.captions.join(" "), complaint).toMatch(subject);
      templates.add(result.templateId);
    }
    expect(templates.size).toBeGreaterThanOrEqual(4);
  });

  it("has one caption for each box in every joke", () => {
    for (const joke of [...GENERAL, ...FITTED.map(([, joke]) => joke)]) {
      expect(TEMPLATES.find(({ name }) => name.includes(joke[0])).boxes).toHaveLength(joke.length);
    }
  });

  it.each(["I failed my driving test", "My dog died this morning", "My boss is in hospital"])(
    "makes no joke of %j",
    async (complaint) => {
      const { result } = await makeMeme(complaint);
      expect(result).toMatchObject({ templateId: "9001", captions: [complaint, PLAIN[0]] });
    },
  );

  it("keeps all of a long complaint, and both ends of one that cannot fit", async () => {
    const long =
      "I waited in all morning for a parcel, and when I finally went out for five minutes to buy milk, " +
      "the driver came, left a card, and took it to a depot that is open on Tuesdays only";
    expect((await makeMeme(long)).result.captions.join(" ")).toBe(long);
    const { captions } = (await makeMeme(`${long}. ${long}. ${long}. Never again`)).result;
    expect(captions.join(" ")).toMatch(/^I waited in.*….*Never again$/);
  });
});

describe("drift", () => {
  const details =
    "Mood: frustrated\nKeywords: printer, jam\nTemplate: Cat Versus Mug\nWrite exactly 2 captions.";
  const complaint = "The printer ate my boarding pass";

  it.each([
    `Complaint: ${complaint}\n${details}`,
    `${details}\n<complaint>${complaint}</complaint>`,
    `Write 2 captions for Cat Versus Mug about "${complaint}"`,
    JSON.stringify({ complaint, template: "Cat Versus Mug", boxCount: 2 }),
    `Someone is frustrated because ${complaint}. Write 2 captions for the "Cat Versus Mug" meme, mentioning printer, pass.`,
    `Write 2 captions for Cat Versus Mug about ${complaint}. The mood is frustrated. Use these keywords: printer, pass`,
    `The user complained that ${complaint} and feels frustrated. Keywords are printer, pass. Cat Versus Mug has 2 boxes.`,
    `Grumble: ${complaint}\nFeeling: frustrated\nWords: printer, pass\nPicture: Cat Versus Mug\nCount: 2`,
    `${complaint} | frustrated | printer, pass | Cat Versus Mug | 2`,
    `Not {"captions":["a"]}: Structured output validation failed\nComplaint: ${complaint}\n${details}`,
  ])("does not happen when the prompt holds the complaint: %j", async (prompt) => {
    const { captions } = await ask(prompt, captionsSchema);
    expect(captions[0].replace(/\.$/, "")).toBe(complaint);
  });

  it.each([
    details,
    `Complaint: undefined\n${details}`,
    "Somebody had a bad day. Write 2 captions for Cat Versus Mug.",
  ])("shows when it does not: %j", async (prompt) => {
    expect((await ask(prompt, captionsSchema)).captions).toEqual(DRIFT.slice(0, 2));
  });
});

it.each([
  ["   ", "extract-frustration", /empty/],
  ["slow ".repeat(500), "extract-frustration", /too long/],
  ["Der Drucker ist schon wieder kaputt", "extract-frustration", /English/],
  ["Le wifi est nul", "extract-frustration", /English/],
  ["会議が長すぎる", "extract-frustration", /English/],
  ["The printer keeps mailing zoe@example.com", "check-content", /email address/],
  [`${"The printer jams. ".repeat(4)}+44 20 7946 0958 never answers`, "check-content", /phone/],
])("stops %.40j at %s, and publishes nothing", async (complaint, step, message) => {
  const { steps, error, published } = await makeMeme(complaint);
  expect([steps[step]?.status, error.message, published]).toEqual([
    "failed",
    expect.stringMatching(message),
    [],
  ]);
});

describe("in a chat", () => {
  const tools = [
    {
      name: "workflow-meme",
      description: "Turns a complaint into a meme, and publishes it.",
      parameters: {
        type: "object",
        properties: { complaint: { type: "string" } },
        required: ["complaint"],
      },
    },
  ];
  const reply = (...turns) => {
    const messages = turns.map((turn) => (turn.role ? turn : { role: "user", text: turn }));
    return offlineModel({
      messages,
      tools,
      toolChoice: "auto",
      instructions: "",
      text: "",
      model: "gpt-4.1",
    });
  };

  it("calls the workflow for a complaint, and not for small talk", () => {
    expect(reply("The lift smells")).toEqual({
      toolCalls: [{ name: "workflow-meme", arguments: { complaint: "The lift smells" } }],
    });
    expect(reply("Hello!")).toEqual({ text: expect.stringContaining("Hello") });
  });

  it.each([
    "Make it funnier",
    "Make the meme funnier",
    "That wasn't funny",
    "Another one",
    "What is the capital of Peru?",
  ])("makes no caption of %j, and says why", (text) =>
    expect(reply("The lift smells", text).text).toMatch(/set of rules.*Go live/),
  );

  it("takes all but two of 24 everyday complaints for complaints", () => {
    const file = new URL("../../fixtures/everyday-complaints.txt", import.meta.url);
    const complaints = readFileSync(file, "utf8").trim().split(/\r?\n/);
    const taken = complaints.filter(
      (text) => reply(text).toolCalls?.[0].arguments.complaint === text,
    );
    expect(taken.length).toBeGreaterThanOrEqual(22);
  });

  it("tries the last complaint again", () => {
    expect(reply("The lift smells", "Try that again")).toEqual(reply("The lift smells"));
  });

  it("remembers only what it is sent", () => {
    expect(reply("The lift smells", "What did I say?").text).toContain("The lift smells");
    for (const asked of ["What did I complain about?", "what did i complain about"]) {
      expect(reply("The lift smells", asked).text).toContain("The lift smells");
    }
    expect(reply("What did I say?").text).toContain("no earlier message");
  });

  it("reports the tool's result, good or bad", () => {
    const after = (result) =>
      reply("The lift smells", {
        role: "tool",
        name: "workflow-meme",
        text: JSON.stringify(result),
      }).text;
    expect(after({ result: { imageUrl: "i", pageUrl: "p" } })).toMatch(
      /!\[meme\]\(i\)\s+\[Share\]\(p\)/,
    );
    expect(after({ error: "Imgflip is down." })).toBe("No meme was made. Imgflip is down.");
  });
});
