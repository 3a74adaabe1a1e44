// Stage 11: what a cron job would run. It lists the orders that still wait.
import "../environment.ts";
import { runRemoteWorkflow } from "../../src/ship/remote.ts";
import { checkKey } from "../../src/settings.ts";
import { runCommand } from "./command.ts";

const TIME_LIMIT_MS = 60_000;

await runCommand(async () => {
  checkKey(process.env, "API_TOKEN");
  const token = process.env.API_TOKEN?.trim();
  if (!token)
    throw new Error(
      "Set API_TOKEN to one of the tokens in the server's API_TOKENS.",
    );

  const result = await runRemoteWorkflow({
    baseUrl: process.env.SERVER_URL?.trim() || "http://127.0.0.1:4111",
    token,
    workflowId: "order-report",
    inputData: { status: "awaiting-approval" },
    fetch: (url, init) =>
      fetch(url, { ...init, signal: AbortSignal.timeout(TIME_LIMIT_MS) }).catch(
        () => {
          throw new Error(
            "The server did not answer. Start it with `npm run ship:start`, or check SERVER_URL.",
          );
        },
      ),
  });
  console.log(JSON.stringify(result, null, 2));
});
