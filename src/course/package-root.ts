import { fileURLToPath } from "node:url";

/** This package's folder. Source files and their bundles both sit two levels below it. */
export const packageRoot = fileURLToPath(new URL("../../", import.meta.url));
