// Finding known traps. It holds a parser, so the site loads it late.
export { adviseOn } from "../grading/advice/advise.ts";
export { findTraps } from "../grading/advice/find-traps.ts";
