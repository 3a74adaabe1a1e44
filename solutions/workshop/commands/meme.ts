// npm run meme -- "Conference Wi-Fi sucks"
import "../environment.ts";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import sharp from "sharp";
import type { Meme } from "../../src/memes/shapes.ts";
import { createMemeWorkflow } from "../../src/memes/workflow.ts";
import { createServices, type Services } from "../../src/services.ts";
import { register } from "../register.ts";
import { memeSvg } from "../stand-ins/imgflip/index.ts";
import { runCommand } from "./command.ts";

const USAGE = 'Usage: npm run meme "--" "your complaint" [--out picture.png]';

async function confirmPublish(captions: string[]): Promise<boolean> {
  console.log("Anyone with the link will be able to see these captions:");
  for (const caption of captions) console.log(`  ${JSON.stringify(caption)}`);
  process.stdout.write("Publish them on Imgflip? [y/N] ");
  for await (const answer of createInterface({ input: process.stdin })) {
    process.stdin.destroy();
    return /^y(es)?$/i.test(answer.trim());
  }
  return false;
}

async function makeMeme(services: Services, complaint: string): Promise<Meme> {
  const meme = createMemeWorkflow(services);
  register({ workflows: { meme } });
  const run = await meme.createRun();
  const outcome = await run.start({ inputData: { complaint } });
  if (outcome.status === "success") return outcome.result;
  if (outcome.status !== "failed")
    throw new Error(`The run ended as "${outcome.status}".`);
  const step = Object.keys(outcome.steps).find(
    (id) => outcome.steps[id]?.status === "failed",
  );
  throw new Error(
    `The run failed at ${step ?? "its start"}. ${outcome.error.message}`,
  );
}

async function loadPicture(url: string): Promise<Buffer> {
  const svg = memeSvg(url);
  if (svg) return Buffer.from(svg);
  const response = await fetch(url);
  if (response.ok) return Buffer.from(await response.arrayBuffer());
  throw new Error(
    `The meme is published, but its picture did not download (HTTP ${response.status}).`,
  );
}

async function main(): Promise<void> {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { out: { type: "string" } },
  });
  if (positionals.length === 0) throw new Error(USAGE);
  const file = values.out ?? join("out", `meme-${Date.now()}.png`);
  if (!/\.png$/i.test(file))
    throw new Error(`--out must end in .png. ${USAGE}`);
  await mkdir(dirname(file), { recursive: true });

  const services = createServices(process.env, { confirmPublish });
  if (!services.live.model)
    console.log("Offline: rules stand in for the model.");
  const meme = await makeMeme(services, positionals.join(" "));
  for (const caption of meme.captions) console.log(`  ${caption}`);
  if (services.live.imgflip) console.log(`Published at ${meme.pageUrl}`);

  const picture = sharp(await loadPicture(meme.imageUrl), { density: 144 });
  await writeFile(file, await picture.png().toBuffer());
  console.log(`Saved ${file}`);
}

await runCommand(main);
