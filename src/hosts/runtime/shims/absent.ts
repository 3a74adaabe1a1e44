// Stands in for packages that start processes, open sockets or send telemetry.
function absent(): never {
  throw new Error("Code under test has no network, files or child processes.");
}

export {
  absent as default,
  absent as AgenticRetrieveStreamCommand,
  absent as BedrockAgentRuntimeClient,
  absent as execa,
  absent as gracefulExit,
  absent as parse,
  absent as PostHog,
  absent as RetrieveCommand,
  absent as WebSocket,
};

export const asyncExitHook = (): (() => void) => () => undefined;
