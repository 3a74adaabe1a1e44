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
import { writeCaptions } from "../../../solutions/workshop/stand-ins/memes/captions.ts";
import { ANY_SUBJECT, DRIFT } from "../../../solutions/workshop/stand-ins/memes/jokes.ts";
import { TECHNOLOGY } from "../../../solutions/workshop/stand-ins/memes/topics-technology.ts";
import { WORKING_LIFE } from "../../../solutions/workshop/stand-ins/memes/topics-working-life.ts";
import { offlineModel } from "../../../solutions/workshop/stand-ins/offline-model.ts";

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

  it("has one caption for each box in every joke, and none too long", () => {
    const jokes = [
      ...Object.entries(ANY_SUBJECT).flatMap(([picture, all]) =>
        all.map((joke) => [picture, joke]),
      ),
      ...[...TECHNOLOGY, ...WORKING_LIFE].flatMap((topic) => Object.entries(topic.jokes)),
    ];
    for (const [picture, joke] of jokes) {
      const { boxes } = TEMPLATES.find(({ name }) => name.toLowerCase().includes(picture));
      const captions = joke.replace("{thing}", "x".repeat(26)).split("|");
      expect(captions, joke).toHaveLength(boxes.length);
      expect(Math.max(...captions.map(({ length }) => length)), joke).toBeLessThanOrEqual(80);
    }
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
  ])("does not happen when the prompt holds the complaint: %j", (prompt) => {
    expect(writeCaptions(prompt)).toEqual([complaint, expect.any(String)]);
  });

  it.each([details, `Complaint: undefined\n${details}`])("shows when it does not: %j", (prompt) => {
    expect(writeCaptions(prompt)).toEqual([DRIFT[0], "Live, laugh, printer"]);
  });
});

it.each([
  ["   ", "extract-frustration", /empty/],
  ["slow ".repeat(500), "extract-frustration", /too long/],
  ["Der Drucker ist schon wieder kaputt", "extract-frustration", /English/],
  ["会議が長すぎる", "extract-frustration", /English/],
  ["The printer keeps mailing zoe@example.com", "check-content", /email address/],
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
      description: "",
      parameters: { type: "object", properties: { complaint: { type: "string" } } },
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

  it("remembers only what it is sent", () => {
    expect(reply("The lift smells", "What did I say?").text).toContain("The lift smells");
    expect(reply("What did I say?").text).toContain("no earlier complaint");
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
