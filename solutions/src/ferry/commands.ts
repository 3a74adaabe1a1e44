import type { Desk } from "./contract.ts";

const USAGE = "Give one of: ask PASSENGER MESSAGE, approve ID, decline ID.";

/** Does what a command line says, then prints what is waiting for the purser. */
export async function runCommand(desk: Desk, words: string[]): Promise<void> {
  const [command, id, ...message] = words;
  if (id && command === "ask" && message.length > 0) {
    console.log(await desk.ask(id, message.join(" ")));
  } else if (id && (command === "approve" || command === "decline")) {
    await desk.decide(id, command === "approve");
  } else {
    console.log(USAGE);
  }
  console.log("Waiting:", await desk.pending());
}
