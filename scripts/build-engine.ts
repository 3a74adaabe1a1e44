// Builds everything in dist/ except the site.
import "./build-runtime.ts";
import "./build-cli.ts";
