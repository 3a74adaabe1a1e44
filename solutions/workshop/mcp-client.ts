import type { MCPServer } from "@mastra/mcp";
import {
  Client,
  StreamableHTTPClientTransport,
  type AuthInfo,
  type ElicitRequest,
  type ElicitResult,
} from "@modelcontextprotocol/client";

type Exchange = Parameters<MCPServer["startHTTP"]>[0];

/** Plays the person who is shown the server's form. */
export type Answer = (
  form: ElicitRequest["params"],
) => ElicitResult | Promise<ElicitResult>;

export interface Caller {
  /** The owner whom the connection proved. Without one, nobody is signed in. */
  ownerId?: string;
  answer?: Answer;
}

/** The official SDK's client. It declines every form unless told how to answer. */
export function createClient(
  answer: Answer = () => ({ action: "decline" }),
): Client {
  const client = new Client(
    { name: "workshop-client", version: "1.0.0" },
    {
      capabilities: { elicitation: { form: {} } },
      versionNegotiation: { mode: { pin: "2026-07-28" } },
    },
  );
  client.setRequestHandler("elicitation/create", (request) =>
    answer(request.params),
  );
  return client;
}

/** Mastra wants Node's request and response. These have the parts that it uses. */
async function serve(
  server: MCPServer,
  request: Request,
  auth: AuthInfo | undefined,
): Promise<Response> {
  const url = new URL(request.url);
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let head: ResponseInit = {};
  const req = {
    auth,
    url: url.pathname,
    method: request.method,
    headers: Object.fromEntries(request.headers),
    body: await request.json(),
  };
  const res = {
    on: () => res,
    writeHead: (status: number, headers: Record<string, string>) => {
      head = { status, headers };
    },
    write: (chunk: Uint8Array<ArrayBuffer>) => chunks.push(chunk),
    end: () => res,
  };
  const exchange = { url, httpPath: url.pathname, req, res };
  await server.startHTTP(exchange as unknown as Exchange);
  return new Response(new Blob(chunks), head);
}

/** Connects a real client to the server over MCP's HTTP transport, with no socket. */
export async function connectInProcess(
  server: MCPServer,
  { ownerId, answer }: Caller,
): Promise<Client> {
  // This is what a server that has checked a bearer token passes on.
  const auth = ownerId
    ? {
        token: `token-for-${ownerId}`,
        clientId: "desktop-assistant",
        scopes: [],
        extra: { user: { id: ownerId } },
      }
    : undefined;
  const client = createClient(answer);
  await client.connect(
    new StreamableHTTPClientTransport(new URL("https://shop.invalid/mcp"), {
      fetch: (url, init) => serve(server, new Request(url, init), auth),
    }),
  );
  return client;
}
