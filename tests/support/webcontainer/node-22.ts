import { provideNode } from "../../../src/launcher/node.js";

/** The path of the Node that WebContainers run, fetched on first use. */
export const node22 = () => provideNode(22, "The WebContainer stand-in needs it.");
