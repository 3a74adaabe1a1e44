import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import { UserError } from "../course/user-error.ts";
import { isolationHeaders } from "./headers.ts";

export interface Address {
  host: string;
  /** 0 for any free port. */
  port: number;
}

function explain(error: NodeJS.ErrnoException, { host, port }: Address): string {
  switch (error.code) {
    case "EADDRINUSE":
      return `Port ${port} is in use, perhaps by an earlier \`workshop serve\`. Stop that program, or choose another port with --port.`;
    case "EACCES":
      return `This account may not use port ${port}. Choose one above 1023 with --port.`;
    default:
      return `Cannot listen on "${host}" (${error.code}). Give --host one of this machine's addresses, or no value for all of them.`;
  }
}

export async function listen(handle: RequestListener, address: Address): Promise<Server> {
  const server = createServer((request, response) => {
    response.setHeaders(new Map(Object.entries(isolationHeaders)));
    handle(request, response);
  });
  try {
    await once(server.listen(address), "listening");
  } catch (error) {
    throw new UserError(explain(error as NodeJS.ErrnoException, address));
  }
  return server;
}
