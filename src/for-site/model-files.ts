// Reading a GGUF file. It is large, so it has a door of its own, to be loaded when needed.
export { readCard } from "../models/read-card.ts";
