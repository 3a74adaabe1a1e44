import { serveRequests } from "../runtime/serve.ts";
import { sealProcess } from "./seal.ts";

const parent = sealProcess();
const send = parent.send?.bind(parent);
parent.on(
  "message",
  serveRequests((message) => send?.(message)),
);
parent.on("disconnect", () => parent.exit());
