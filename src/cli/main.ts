const runProgram = (): Promise<unknown> => import("./program.ts");

// A short `grade` mostly waits for its sandbox, so that starts before the arguments are read.
if (process.argv[2] === "grade") {
  const { withEarlyHost } = await import("../grading/early-host.ts");
  await withEarlyHost(runProgram);
} else {
  await runProgram();
}
