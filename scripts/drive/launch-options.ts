/** Reaches the test server like any other machine's name, so pages are not a secure context. */
export const classroomHost = "classroom.test";

export const launchOptions = {
  executablePath: process.env.WORKSHOP_CHROMIUM,
  // No other name resolves, so nothing can leave this machine.
  args: [
    `--host-resolver-rules=MAP ${classroomHost} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    "--no-proxy-server",
  ],
};
