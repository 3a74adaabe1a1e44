// Import this before Mastra, which reads these settings as it loads.
process.env.MASTRA_TELEMETRY_DISABLED ??= "1";
process.env.MASTRA_OFFLINE ??= "1";
// Studio would otherwise fetch lists of models from outside services.
process.env.AUTO_BLOCK_EXTERNAL_PROVIDERS ??= "true";
// The OpenAI Agents SDK would otherwise send every run to OpenAI.
process.env.OPENAI_AGENTS_DISABLE_TRACING ??= "1";
