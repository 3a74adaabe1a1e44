import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { UserError } from "../course/user-error.ts";
import type { Sharing } from "../room/model/shared-model.ts";
import { announceRoom, createRoom } from "../room/room.ts";
import { originsOf } from "./addresses.ts";
import { serveFiles } from "./files.ts";
import { isolationHeaders } from "./headers.ts";
import { type ModelFile, serveModelFile } from "./model-file.ts";
import type { Site } from "./site-folder.ts";

export interface ServerOptions {
  site: Site;
  host: string;
  /** 0 for any free port. */
  port: number;
  room?: boolean;
  modelFile?: ModelFile;
  /** The model that the room may call. */
  sharing?: Sharing;
}

export interface CourseServer {
  /** The course's address on this machine. */
  local: string;
  /** Its addresses for other machines, likeliest first. */
  network: string[];
  /** The board's address, with its secret. */
  board?: string;
  /** What learners give to call the shared model. */
  modelCode?: string;
  /** How many learners have joined the room. */
  headcount(): number;
  close(): Promise<void>;
}

function explain({ code }: NodeJS.ErrnoException, { host, port }: ServerOptions): string {
  if (code === "EADDRINUSE") {
    return (
      `Port ${port} is in use, perhaps by an earlier \`workshop serve\`. ` +
      "Stop that program, or choose another port with --port."
    );
  }
  if (code === "EACCES")
    return `This account may not use port ${port}. Choose another with --port.`;
  return (
    `Cannot listen on "${host}" (${code}). ` +
    "Give --host one of this machine's addresses, or no value for all of them."
  );
}

export async function startServer(options: ServerOptions): Promise<CourseServer> {
  const { site, host, port } = options;
  const files = serveFiles(site);
  const model = options.modelFile && serveModelFile(options.modelFile, site.base);
  const room = options.room ? createRoom(site.base, addressToShare, options.sharing) : undefined;

  const server = createServer((request, response) => {
    response.setHeaders(new Map(Object.entries(isolationHeaders)));
    announceRoom(request, response, room);
    if (model?.(request, response)) return;
    if (!room?.handle(request, response)) files(request, response);
  });
  // Longer than a learner's heartbeat, so that each keeps one connection.
  server.keepAliveTimeout = 30_000;
  await once(server.listen({ host, port }), "listening").catch((error: NodeJS.ErrnoException) => {
    throw new UserError(explain(error, options));
  });
  const bound = server.address() as AddressInfo;

  function addresses(): Pick<CourseServer, "local" | "network"> {
    const { local, network } = originsOf(bound);
    return { local: local + site.base, network: network.map((origin) => origin + site.base) };
  }

  /** Looked up each time, because a laptop's address can change during a class. */
  function addressToShare(): string {
    const { local, network } = addresses();
    return network[0] ?? local;
  }

  return {
    ...addresses(),
    board: room && addresses().local + room.boardPath,
    modelCode: room?.modelCode,
    headcount: () => room?.headcount() ?? 0,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
