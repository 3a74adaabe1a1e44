// Import this first in a script. It adds .env to process.env.
import { existsSync, readFileSync } from "node:fs";
import { parseEnv } from "node:util";
import "./no-telemetry.ts";

if (existsSync(".env")) {
  // TextDecoder drops the byte order mark that some Windows editors add.
  const text = new TextDecoder().decode(readFileSync(".env"));
  for (const [name, value] of Object.entries(parseEnv(text))) {
    process.env[name] ??= value;
  }
}
