// Import this before Mastra, which reads these settings as it loads.
process.env.MASTRA_TELEMETRY_DISABLED ??= "1";
process.env.MASTRA_OFFLINE ??= "1";
