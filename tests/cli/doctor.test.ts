import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { loadCourse } from "../../src/course/load.ts";
import { packageRoot } from "../../src/course/package-root.ts";
import { examine } from "../../src/doctor/examine.ts";
import { workshop } from "../support/cli.ts";
import { scratchFolders } from "../support/hand-ins.ts";

const scratch = scratchFolders();
const course = loadCourse(packageRoot);
const { dependencies, devDependencies } = JSON.parse(course.given["package.json"]);
const installed = Object.fromEntries(
  Object.entries({ ...dependencies, ...devDependencies }).map(([name, version]) => [
    `node_modules/${name}/package.json`,
    JSON.stringify({ name, version }),
  ]),
);
const bare = { "package.json": "{}", ".gitignore": ".env\r\n" };
const workspace = (files = {}) => scratch({ ...bare, ...installed, ...files });

/** Every finding that is not "ok". No finding may hold a value with "secret" in it. */
async function troubles(folder, shell = {}) {
  const findings = await examine(course, folder, shell);
  expect(JSON.stringify(findings)).not.toMatch(/secret/i);
  return findings
    .filter(({ status }) => status !== "ok")
    .map(({ status, text }) => `${status}: ${text}`);
}

const liveModel = "LIVE_MODEL=true\nOPENAI_API_KEY=sk-secret\n";
const liveImgflip = "LIVE_IMGFLIP=true\nIMGFLIP_USERNAME=zoe\n";

it.each([
  ["no .env", {}],
  ["the example as it is", { ".env": course.given[".env.example"] }],
  [
    "a live set-up saved on Windows",
    {
      ".env": `\ufeff${liveModel}${liveImgflip}IMGFLIP_PASSWORD="secret#1"\n`.replaceAll(
        "\n",
        "\r\n",
      ),
    },
  ],
  [
    "a local server with no key",
    {
      ".env":
        "LIVE_MODEL=true\nOPENAI_BASE_URL=http://models.invalid/v1\nCHEAP_MODEL=a\nSTRONG_MODEL=b",
    },
  ],
  [
    "another provider, with its own key",
    { ".env": "LIVE_MODEL=true\nCHEAP_MODEL=groq/a\nSTRONG_MODEL=groq/b\nGROQ_API_KEY=secret" },
  ],
])("finds nothing wrong with %s", async (_name, files) => {
  expect(await troubles(workspace(files))).toEqual([]);
});

it.each([
  ["LIVE_MODEL=true", /^problem: .*OPENAI_API_KEY is missing/],
  ["LIVE_MODEL=secret", /^problem: Set LIVE_MODEL to true or false/],
  ["LIVE_MODEL=true\nOPENAI_API_KEY=“sk-secret”", /^problem: OPENAI_API_KEY holds/],
  ["LIVE_MODEL=true\nOPENAI_API_KEY=secret", /^warning: .*does not start with sk-/],
  [
    "LIVE_MODEL=true\nOPENAI_BASE_URL=http://zoe:secret@models.invalid",
    /^problem: OPENAI_BASE_URL/,
  ],
  ["LIVE_MODEL=true\nOPENAI_BASE_URL=http://models.invalid", /^warning: .*CHEAP_MODEL/],
  ["MODEL_MAX_TOKENS=secret", /^problem: Set MODEL_MAX_TOKENS to a whole number/],
  ["LIVE_IMGFLIP=true", /^problem: Imgflip credentials are missing/],
  [liveImgflip, /^problem: IMGFLIP_PASSWORD is missing/],
  [`${liveImgflip}IMGFLIP_PASSWORD="secret "`, /^problem: IMGFLIP_PASSWORD .* space/],
  [`${liveImgflip}IMGFLIP_PASSWORD=secret#1`, /^problem: Line 3 .* short at a #/],
  ["LIVE_IMGFLIP=true\nIMGFLIP_USERNAME=secret@example.com", /^problem: .*email address/],
  ["LIVE_IMGFLIP=true\nIMGFLIP_API_KEY=secret\nPUBLISH_WITHOUT_ASKING=true", /^warning: .*public/],
  ["sk-secret", /^warning: Line 1 .* NAME=value/],
  ["\nSECRET_KEY=secret", /^warning: Line 2 .* spelling/],
  [`${liveModel}OPENAI_API_KEY=sk-secret2`, /^warning: Line 3 .* again/],
])("explains the .env %j", async (text, finding) => {
  expect(await troubles(workspace({ ".env": text }))).toEqual([expect.stringMatching(finding)]);
});

it.each([
  ["a .env that Notepad renamed", { ".env.txt": liveModel }, {}, /Rename it to \.env/],
  ["a .env from PowerShell", { ".env": Buffer.from(`\ufeff${liveModel}`, "utf16le") }, {}, /UTF-8/],
  ["a .env with old Mac line ends", { ".env": liveModel.replaceAll("\n", "\r") }, {}, /CR alone/],
  [
    "a .env that Git would commit",
    { ".env": liveModel, ".gitignore": "" },
    {},
    /does not list \.env/,
  ],
  ["a key in the shell", { ".env": liveModel }, { OPENAI_API_KEY: "sk-secret2" }, /your shell/],
  [
    "another version of a package",
    { "node_modules/zod/package.json": '{"version":"3.0.0"}' },
    {},
    /zod is 3\.0\.0.*zod@4/,
  ],
])("explains %s", async (_name, files, shell, finding) => {
  expect(await troubles(workspace(files), shell)).toEqual([expect.stringMatching(finding)]);
});

it("asks for an install, or for a workspace", async () => {
  expect(await troubles(scratch(bare))).toEqual([expect.stringContaining("Run npm install")]);
  expect(await troubles(scratch())).toEqual([expect.stringContaining("no package.json")]);
});

it("judges the Node that the learner has, exits by what it found, and changes nothing", async () => {
  const cwd = workspace({ ".env": liveModel });
  const before = readdirSync(cwd, { recursive: true });
  const doctor = (version, ...args) =>
    workshop(["doctor", ...args], {
      cwd,
      course: packageRoot,
      env: { WORKSHOP_LAUNCHED_WITH: version },
    });
  expect(await doctor("26.1.0")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("live, at OpenAI"),
  });
  const old = await doctor("22.9.0");
  expect(old).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("✗ Node 22.9.0 is too old"),
  });
  expect(old.stdout + old.stderr).not.toContain("secret");
  expect((await doctor("26.1.0", "nowhere")).code).toBe(2);
  expect(readdirSync(cwd, { recursive: true })).toEqual(before);
});
