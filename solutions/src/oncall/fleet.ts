/** The services that you are on call for. A real one would talk to your servers. */
export interface Fleet {
  /** Every service's name. */
  services: string[];
  /** A service's log, oldest line first. Rejects for an unknown service. */
  readLogs(service: string): Promise<string[]>;
  /** Restarts a service at once, with no question asked. Rejects for an unknown one. */
  restart(service: string): Promise<void>;
}

export interface PretendFleet extends Fleet {
  /** The services that have been restarted, in order. */
  restarts: string[];
}

export const SAMPLE_LOGS: Record<string, string[]> = {
  checkout: [
    "03:02 INFO order 8841 paid",
    "03:07 WARN connection pool at 48 of 50",
    "03:09 ERROR connection pool exhausted, 212 requests waiting",
  ],
  payments: [
    "03:00 INFO nightly settlement started",
    "03:08 INFO settled 6,200 of 9,000 payments",
  ],
  search: ["02:55 INFO index refreshed", "03:05 WARN slow query took 2,300 ms"],
};

/** A fleet that lives in memory, with one service for each log. */
export function createFleet(
  startingLogs: Record<string, string[]> = SAMPLE_LOGS,
): PretendFleet {
  const logs = new Map(Object.entries(structuredClone(startingLogs)));
  const restarts: string[] = [];

  function logOf(service: string): string[] {
    const log = logs.get(service);
    if (!log) throw new Error(`There is no service named "${service}".`);
    return log;
  }

  return {
    services: [...logs.keys()],
    restarts,
    readLogs: async (service) => [...logOf(service)],
    restart: async (service) => {
      logOf(service).push("INFO restarted, and ready for requests");
      restarts.push(service);
    },
  };
}
