import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chownSync, existsSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { condaPaths, findProgram, installFromCondaForge } from "../../support/conda.ts";
import { freePort } from "./free-port.ts";

const isRoot = process.getuid?.() === 0;

/** Postgres refuses to run as root. These are the ids of "nobody". */
const account = isRoot ? { uid: 65534, gid: 65534 } : undefined;

/** The folder of Postgres's programs: on PATH, where Debian puts them, or where we did. */
function findPostgres() {
  const initdb = findProgram([
    "initdb",
    ...globSync("*/bin/initdb", { cwd: "/usr/lib/postgresql", absolute: true }),
    ...condaPaths("postgres", "initdb"),
  ]);
  return initdb && dirname(realpathSync(initdb));
}

function installPostgres() {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  const run = (command: string, ...args: string[]) => execFileSync(command, args, { env });
  if (isRoot && findProgram(["apt-get"])) {
    run("apt-get", "update", "-qq");
    run("apt-get", "install", "-qq", "--no-install-recommends", "postgresql");
  } else {
    installFromCondaForge("postgres", "postgresql");
  }
  const found = findPostgres();
  if (found) return found;
  throw new Error("These tests need Postgres. Put its initdb on PATH, or install micromamba.");
}

/** A new, empty Postgres on a loopback port, with a password that nobody else knows. */
export async function startPostgres() {
  const programs = findPostgres() ?? installPostgres();
  const folder = mkdtempSync(join(tmpdir(), "workshop-postgres-"));
  const password = randomUUID();
  const port = await freePort();
  writeFileSync(join(folder, "password"), password, { mode: 0o600 });
  if (account) {
    for (const path of [folder, join(folder, "password")])
      chownSync(path, account.uid, account.gid);
  }

  const run = (program: string, ...args: string[]) =>
    execFileSync(join(programs, program), ["--pgdata=data", ...args], {
      cwd: folder,
      stdio: "pipe",
      ...account,
    });

  function stop() {
    if (existsSync(join(folder, "data", "postmaster.pid"))) run("pg_ctl", "--mode=fast", "stop");
    rmSync(folder, { recursive: true, force: true });
  }

  try {
    run(
      "initdb",
      "--username=workshop",
      "--pwfile=password",
      "--auth=scram-sha-256",
      "--no-locale",
      "--encoding=UTF8",
      "--no-sync",
    );
    const settings = `listen_addresses='127.0.0.1'\nport=${port}\nunix_socket_directories=''\nfsync=off\n`;
    writeFileSync(join(folder, "data", "postgresql.conf"), settings);
    run("pg_ctl", "--log=log", "--wait", "start");
  } catch (error) {
    stop();
    throw error;
  }
  return { url: `postgres://workshop:${password}@127.0.0.1:${port}/postgres`, stop };
}
