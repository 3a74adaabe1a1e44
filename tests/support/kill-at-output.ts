// Loaded with --import, it kills the process at the moment that it prints KILL_AT to standard
// error. A kill from outside would race whatever the process does next.
const write = process.stderr.write.bind(process.stderr) as (...args: unknown[]) => boolean;
const { KILL_AT } = process.env;

process.stderr.write = (...args: unknown[]): boolean => {
  if (KILL_AT && String(args[0]).includes(KILL_AT)) process.kill(process.pid, "SIGKILL");
  return write(...args);
};
