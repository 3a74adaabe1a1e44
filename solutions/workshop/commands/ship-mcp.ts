// Stage 11: your MCP server over stdio, for one owner. An MCP client starts it:
//   node workshop/commands/ship-mcp.ts priya
// Standard output carries the protocol, so nothing else may print there.
import "../environment.ts";
import { runCommand } from "./command.ts";
import { openLocalShop } from "./ship-local.ts";

await runCommand(async () => {
  const { server, close } = await openLocalShop(process.argv[2] ?? "");
  process.stdin.once("end", close);
  await server.startStdio();
});
