/** The scripts in the sandbox's folder that are not chunks of the runtime. */
export const bootScript = "boot.cjs";
export const watchdogScript = "watchdog.cjs";
