// Mastra's own command line, with its telemetry off on every system. It reads
// .env itself, and again whenever that file changes.
import "../src/no-telemetry.ts";

// Lets Studio work at localhost as well as at 127.0.0.1.
process.env.MASTRA_AUTO_DETECT_URL ??= "true";

await import("mastra");
