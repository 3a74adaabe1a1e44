// Finds the commands that the project shows to people, and where each reader stands.
import { parse } from "@babel/parser";
import { isStringLiteral, isTemplateLiteral, traverseFast } from "@babel/types";
import { remark } from "remark";
import remarkGfm from "remark-gfm";
import { globSync } from "tinyglobby";
import { findAll } from "../../../src/course/lesson.ts";
import { loadCourse, readCourseFile } from "../../../src/course/load.ts";
import { packageRoot } from "../../../src/course/package-root.ts";
import { handOut } from "../../../src/workspace/hand-out.ts";
import { lessonFiles } from "../../../src/workspace/lessons/files.ts";

export interface Printed {
  command: string;
  file: string;
  place: "clone" | "workspace";
  /** Whether it stands within a sentence, where it may only name a command. */
  inSentence: boolean;
}

export const course = loadCourse(packageRoot);
export const workspace = handOut(course, lessonFiles(packageRoot, course), course.solutions);

const program = /^(npm [a-z]|npx |node [\w./-]*[./]|git [a-z]|workshop [a-z]|docker |cd )/;

/** The text says so, just before the command or in the same paragraph. Or else it is the clone. */
const saysWorkspace = /\bin (a|the|your) workspace\b/i;

interface Found {
  command: string;
  context: string;
  inSentence: boolean;
}

function inMarkdown(text: string): Found[] {
  const blocks = remark().use(remarkGfm).parse(text).children;
  const source = (node) => text.slice(node?.position.start.offset, node?.position.end.offset ?? 0);
  return blocks.flatMap((block, index) => {
    const lines = findAll(block, "code")
      .filter(({ lang }) => lang === "sh")
      .flatMap(({ value }) => value.replaceAll("\\\n", "").split("\n"))
      .map((line) => line.replace(/(^|\s+)#.*/, ""))
      .filter(Boolean)
      .map((command) => ({ command, context: source(blocks[index - 1]), inSentence: false }));
    // Slidev's notes are comments, and MDX has tags, so Markdown alone would miss their code.
    const prose = source(block).replace(/^ *```[^]*?^ *```/gm, "");
    const spans = [...prose.matchAll(/`([^`]+)`/g)].map(({ 1: code, index: at }) => {
      const before = prose.slice(0, at);
      const row = before.slice(before.lastIndexOf("\n") + 1);
      return {
        command: code.replace(/\s+/g, " "),
        context: block.type === "table" ? prose.split("\n")[0] + row : prose,
        inSentence: row !== "| " || prose[at + code.length + 2] === ",",
      };
    });
    return [...lines, ...spans.filter(({ command }) => program.test(command))];
  });
}

/** Pages, slide layouts and the certificate. A value that is filled in becomes a placeholder. */
function inMarkup(text: string): Found[] {
  return [...text.matchAll(/<(code|dd)>([^<]+)<\/\1>/g)]
    .map(({ 2: code, index }) => ({
      command: code.replace(/\$?\{+ ?([\w.]+) ?\}+/g, "<$1>").replace(/\s+/g, " "),
      context: text.slice(Math.max(0, index - 150), index).replace(/\s+/g, " "),
      inSentence: false,
    }))
    .filter(({ command }) => program.test(command));
}

function inMessage(text: string): Found[] {
  const forms = [
    /`([^`]+)`/g,
    /"((?:npm|npx|node|workshop) [^"]+)"/g,
    /(?:\b[Rr]un |: |^ {2,}(?:[\w ]+ {2,})?)((?:npm|npx|node|git) .*?)\.?$/gm,
  ];
  return forms
    .flatMap((form, index) =>
      [...text.matchAll(form)].map(([, command]) => ({
        command,
        context: text,
        inSentence: index < 2,
      })),
    )
    .filter(({ command }) => program.test(command));
}

function inSource(text: string): Found[] {
  const messages: string[] = [];
  const tree = parse(text, { sourceType: "module", plugins: ["typescript"] });
  traverseFast(tree, (node) => {
    if (isStringLiteral(node)) messages.push(node.value);
    if (!isTemplateLiteral(node)) return;
    const values = node.expressions.map(({ start, end }) => `<${text.slice(start, end)}>`);
    messages.push(String.raw({ raw: node.quasis.map(({ value }) => value.cooked) }, ...values));
  });
  const whole = messages
    .filter((message) => program.test(message) && !/[\n:]\s|\.( |$)/.test(message))
    .map((command) => ({ command, context: "", inSentence: true }));
  return [...whole, ...messages.flatMap(inMessage), ...inMarkup(text)];
}

function inFile(file: string, text: string): Found[] {
  if (!/npm|npx|node |git |workshop /.test(text)) return [];
  if (/\.mdx?$/.test(file)) return inMarkdown(text);
  if (/\.(astro|tsx|vue)$/.test(file)) return inMarkup(text);
  return /\.[jt]s$/.test(file) ? inSource(text) : inMessage(text);
}

/** These speak to someone who is in a workspace, without saying so each time. */
const aboutWorkspaces = [
  "docs/offline-and-live.md",
  "docs/webcontainers.md",
  "site/src/pages/reference/troubleshooting.mdx",
  "site/src/webcontainer/",
  "src/doctor/",
  "src/grading/formats/advice-text.ts",
  "stages/",
];

export function findPrinted(): Printed[] {
  const ownFiles = globSync(
    [
      "README.md",
      "{docs,slides}/**/*.{md,vue}",
      "stages/*/lesson.mdx",
      "site/src/**/*.{mdx,astro,ts,tsx}",
      "src/**/*.{ts,js}",
    ],
    // The lessons that these make are read below.
    { cwd: packageRoot, ignore: ["src/workspace/lessons", "**/node_modules"] },
  ).sort();
  const handedOut = Object.keys(workspace).filter((path) => !path.endsWith(".json"));
  const files = [
    ...handedOut.map((path) => [`(workspace)/${path}`, workspace[path]]),
    ...ownFiles.map((path) => [path, readCourseFile(packageRoot, path)]),
  ];
  return files.flatMap(([file, text]) =>
    inFile(file, text).map(({ command, context, inSentence }) => {
      const isAbout = ["(workspace)/", ...aboutWorkspaces].some((start) => file.startsWith(start));
      const isInside = isAbout || saysWorkspace.test(context);
      return { command, file, inSentence, place: isInside ? "workspace" : "clone" } as const;
    }),
  );
}
