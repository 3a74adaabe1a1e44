#!/usr/bin/env node
// Everything in bin/ is plain JavaScript with no packages, so that an old Node can run it.
import module from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { isCheckout, root } from "../src/launcher/places.js";
import { fail, handOver } from "../src/launcher/process.js";
import { setUp } from "../src/launcher/set-up.js";

const args = process.argv.slice(2);
if (!isCheckout && ["dev", "build", "slides", "check"].includes(args[0])) {
  fail(`"${args[0]}" is for authors, and needs a clone of the course. This copy is already built.`);
}
const servesOwnSite = args[0] === "serve" && !args.some((arg) => /^(--site|--help|-h)/.test(arg));
const node = setUp(servesOwnSite ? "site" : "engine");

if (node === process.execPath) {
  module.enableCompileCache();
  import(pathToFileURL(join(root, "dist", "cli", "main.js")).href);
} else {
  handOver(node, [join(root, "bin", "workshop.js"), ...args]);
}
