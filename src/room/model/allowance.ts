// Who may call how much. Counts go by network address, since a learner can make up a new id.
import { createMeter } from "../meter.ts";
import { Refusal } from "../requests.ts";
import type { ModelLimits } from "./limits.ts";

export interface Allowance {
  /** Refuses the call, or sets `tokens` aside. Gives a function to call, once, with its real use. */
  admit(address: string, tokens: number): (usedTokens: number) => void;
  view(): { running: number; tokens: number; renewsInMs: number; byAddress: [string, number][] };
}

/** Nobody knows when a call will end, but most take about this long. */
const busyMs = 2000;
const wholeRoom = "room";

function inWords(ms: number): string {
  const [count, unit] = ms > 60_000 ? [ms / 60_000, "minute"] : [ms / 1000, "second"];
  return new Intl.RelativeTimeFormat("en").format(Math.ceil(count), unit as "minute" | "second");
}

function refuse(reason: string, retryInMs: number): never {
  throw new Refusal(429, `${reason} Try again ${inWords(retryInMs)}.`, retryInMs);
}

export function createAllowance(limits: ModelLimits): Allowance {
  const calls = createMeter(60_000);
  const tokens = createMeter(60 * 60_000);
  const running = createMeter(Infinity);

  function check(scope: "learner" | "room", sender: string, wanted: number): void {
    const shares = scope === "room" ? 1 : limits["learners-per-address"];
    const [maxTokens, maxCalls, maxRunning] = (["tokens", "calls", "at-once"] as const).map(
      (name) => limits[`${scope}-${name}`] * shares,
    ) as [number, number, number];
    const who = scope === "room" ? "The room has" : "You have";
    const allowed = `${maxTokens.toLocaleString("en")} tokens`;
    if (wanted > maxTokens) {
      const advice = "Shorten the prompt, or ask for a shorter reply.";
      throw new Refusal(413, `${who} ${allowed} an hour, and this call may take more. ${advice}`);
    }
    // The longest wait comes first, so that the time given is enough.
    if (tokens.used(sender) + wanted > maxTokens) {
      refuse(`${who} too few left of this hour's ${allowed}.`, tokens.renewsInMs());
    }
    if (calls.used(sender) >= maxCalls) {
      refuse(`${who} reached the limit on calls in a minute (${maxCalls}).`, calls.renewsInMs());
    }
    if (running.used(sender) >= maxRunning) {
      refuse(`${who} reached the limit on calls at once (${maxRunning}).`, busyMs);
    }
  }

  return {
    admit(address, wanted) {
      check("learner", address, wanted);
      check("room", wholeRoom, wanted);
      const endings = [address, wholeRoom].map((sender) => {
        calls.add(sender, 1);
        return { setRunning: running.add(sender, 1), setTokens: tokens.add(sender, wanted) };
      });
      return (usedTokens) => {
        for (const { setRunning, setTokens } of endings) {
          setRunning(0);
          setTokens(usedTokens);
        }
      };
    },
    view: () => ({
      running: running.used(wholeRoom),
      tokens: tokens.used(wholeRoom),
      renewsInMs: tokens.renewsInMs(),
      byAddress: [...tokens.counts()].filter(([sender, used]) => sender !== wholeRoom && used > 0),
    }),
  };
}
