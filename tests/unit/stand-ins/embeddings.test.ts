import OpenAI from "openai";
import { expect, it } from "vitest";
import { createEmbedder } from "../../../solutions/src/embedder.ts";
import { createEmbeddingStandIn } from "../../../solutions/workshop/stand-ins/openai/embeddings.ts";
import { STAND_IN_API_KEY } from "../../../solutions/workshop/stand-ins/openai/index.ts";

const embed = async (...values) => (await createEmbedder().doEmbed({ values })).embeddings;
const dot = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);
const model = "text-embedding-3-small";

it("ranks texts by the words that they share with a question", async () => {
  const [question, ...texts] = await embed(
    "How do I descale the CAFÉ's kettles?",
    "Descaling a kettle in the cafe takes vinegar and an hour.",
    "The kettle is beside the sink, under the shelf of mugs.",
    "How do I renew my passport?",
  );
  const [both, one, none] = texts.map((text) => dot(question, text));
  expect(both).toBeGreaterThan(one + 0.1);
  expect(one).toBeGreaterThan(0.2);
  expect(Math.abs(none)).toBeLessThan(0.1);
});

it("gives any text a vector of length 1, and the same one each time", async () => {
  const texts = ["the", "?!", " ", "数据库很慢", "disk ".repeat(500)];
  const vectors = await embed(...texts);
  for (const vector of vectors) expect(dot(vector, vector)).toBeCloseTo(1);
  expect(await embed(...texts)).toEqual(vectors);
});

it("serves OpenAI's own client, which asks for Base64, and refuses what OpenAI does", async () => {
  const { fetch } = createEmbeddingStandIn();
  const { embeddings } = new OpenAI({ apiKey: STAND_IN_API_KEY, fetch });
  const { data } = await embeddings.create({ model, input: "full disk" });
  expect([[...data[0].embedding]]).toEqual(await embed("full disk"));
  const short = await embeddings.create({ model, input: ["disk"], dimensions: 64 });
  expect(short.data[0].embedding).toHaveLength(64);
  for (const input of ["", [], ["disk", ""], "disk ".repeat(9000)]) {
    await expect(embeddings.create({ model, input })).rejects.toMatchObject({ status: 400 });
  }
});

it("goes live only with both settings, and explains a failure without the key", async () => {
  const sent = [];
  const { fetch } = createEmbeddingStandIn({
    apiKey: "sk-right",
    onEmbed: (it) => void sent.push(it),
  });
  const live = { LIVE_MODEL: "true", EMBEDDING_MODEL: model, OPENAI_API_KEY: "sk-right" };
  const call = (changes) =>
    createEmbedder({ ...live, ...changes }, { fetch }).doEmbed({ values: ["disk"] });
  await call({ LIVE_MODEL: "false" });
  await call({ EMBEDDING_MODEL: "" });
  expect(sent).toEqual([]);
  await call({});
  expect(sent).toEqual([["disk"]]);
  await expect(call({ OPENAI_API_KEY: "sk-wrong" })).rejects.toThrow("Check OPENAI_API_KEY");
  await expect(call({ EMBEDDING_MODEL: "other" })).rejects.toThrow("Set EMBEDDING_MODEL");
});
