// Mastra's own command line, with its telemetry off on every system. It reads
// .env itself, and again whenever that file changes.
import "../no-telemetry.ts";

// Lets Studio work at localhost as well as at 127.0.0.1.
process.env.MASTRA_AUTO_DETECT_URL ??= "true";
// A build then needs no network: the server uses this folder's node_modules.
process.env.MASTRA_BUILD_SKIP_INSTALL ??= "1";

await import("mastra");
