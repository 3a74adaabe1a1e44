import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { onTestFinished } from "vitest";
import { program } from "./programs.ts";

const ipPath = () => program("WORKSHOP_IP", "ip", "iproute2");

function ip(command: string) {
  const path = ipPath();
  try {
    execFileSync(path, command.split(" "), { stdio: "pipe" });
  } catch (error) {
    throw new Error(
      `"ip ${command}" failed: ${String(error.stderr).trim()}. This test makes network ` +
        "namespaces. Run it as root on Linux; a container needs CAP_NET_ADMIN and CAP_SYS_ADMIN.",
      { cause: error },
    );
  }
}

function makeMachine(role: string, address: string) {
  const name = `workshop-${role}-${randomBytes(4).toString("hex")}`;
  ip(`netns add ${name}`);
  onTestFinished(() => ip(`netns delete ${name}`));
  return {
    name,
    address,
    /** Put before a command, it runs that command on this machine. */
    prefix: [ipPath(), "netns", "exec", name],
    setCable: (state: "up" | "down") => ip(`-n ${name} link set eth0 ${state}`),
  };
}

/**
 * Two machines, joined by one cable and to nothing else, until the test ends. Each is a network
 * namespace, with an address from the range that is kept for documentation.
 */
export function makeClassroom() {
  const laptop = makeMachine("laptop", "192.0.2.1");
  const learner = makeMachine("learner", "192.0.2.2");
  ip(`-n ${laptop.name} link add eth0 type veth peer name eth0 netns ${learner.name}`);
  for (const { name, address, setCable } of [laptop, learner]) {
    ip(`-n ${name} address add ${address}/24 dev eth0`);
    ip(`-n ${name} link set lo up`);
    setCable("up");
  }
  return { laptop, learner };
}

export type Machine = ReturnType<typeof makeMachine>;
