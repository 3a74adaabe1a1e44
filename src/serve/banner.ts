import colours from "picocolors";
import { renderUnicodeCompact } from "uqr";
import { commandLine } from "../course/command-line.ts";
import { sharedModelSettings } from "../room/model/access.ts";
import type { Sharing } from "../room/model/shared-model.ts";
import { roomPaths } from "../room/protocol.ts";
import type { CourseServer } from "./server.ts";

/** The blocks are the code's light parts, so the colours are fixed whatever the terminal's theme. */
function qrCode(text: string): string[] {
  const rows = renderUnicodeCompact(text, { border: 2 }).split("\n");
  return rows.map((row) => colours.bgBlack(colours.whiteBright(row)));
}

export const downloadFirst = [
  "Learners' work is saved under this address, and is out of reach once the server stops.",
  "Before you stop it, ask everyone to press More, then Download the workspace.",
];

/** `host` is the provider's. */
export function sharingNotice(
  { local, network, modelCode = "" }: CourseServer,
  { models, limits }: Sharing,
  host: string,
): string[] {
  const [room, learner] = [limits["room-tokens"], limits["learner-tokens"]].map((tokens) =>
    tokens.toLocaleString("en"),
  );
  const baseUrl = (network[0] ?? local) + roomPaths.model;
  return [
    `Sharing ${models.join(", ")} from ${host}. The board has its off switch.`,
    `Each hour, the room may use ${room} tokens, and a learner ${learner}.`,
    `The room's code is ${colours.bold(modelCode)}. Learners give it under Go live, or put this in .env:`,
    ...sharedModelSettings(baseUrl, modelCode, models).map((line) => `  ${line}`),
  ];
}

/** What `serve` prints. `shared` says that other machines were meant to reach it. */
export function banner(
  { local, network, board }: Pick<CourseServer, "local" | "network" | "board">,
  shared: boolean,
  aboutModel: string[] = [],
): string {
  const [first, ...others] = network;
  const lines = [`The course is at ${local}`];
  if (first) {
    lines.push(`Learners on this network open ${colours.bold(first)}`);
    if (others.length > 0) lines.push(`If that does not answer, try ${others.join(" or ")}`);
    lines.push("", ...qrCode(first));
  } else if (shared) {
    lines.push("No other machine can reach it. Join a network, and give --host no value.");
  } else {
    lines.push("Only this machine can reach it. Add --host to serve a classroom, as in:");
    lines.push(`  ${commandLine("serve", "--host")}`);
  }
  if (board)
    lines.push("", `Your board is at ${board}`, "Keep that link to yourself: it holds the secret.");
  if (aboutModel.length > 0) lines.push("", ...aboutModel);
  if (first || board) lines.push("", ...downloadFirst);
  return [...lines, "", "Press Ctrl+C to stop."].join("\n");
}
