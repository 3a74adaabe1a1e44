import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { classroomHost } from "../../../scripts/drive/launch-options.ts";

/**
 * A proxy on loopback that forwards nothing. It notes what was asked for. Given `classroom`, it
 * answers for that one name itself, for a browser that cannot be told where a name is.
 */
export async function startDeadEnd(classroom?: RequestListener) {
  const refused: string[] = [];
  const server = createServer((request, response) => {
    const url = URL.parse(request.url!);
    if (classroom && url?.host === classroomHost) {
      request.url = url.pathname + url.search;
      return classroom(request, response);
    }
    refused.push(request.url!);
    response.writeHead(403).end();
  });
  server.on("connect", (request, socket) => {
    refused.push(request.url!);
    socket.on("error", () => undefined).end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    refused,
    port: (server.address() as AddressInfo).port,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
