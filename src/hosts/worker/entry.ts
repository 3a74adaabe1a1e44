import { serveRequests } from "../runtime/serve.ts";
import { sealWorker } from "./seal.ts";

const { listen, post } = sealWorker();
listen(serveRequests(post));
