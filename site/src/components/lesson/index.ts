export { default as Callout } from "./Callout.astro";
export { default as Figure } from "./Figure.astro";
export { default as Hint } from "./Hint.astro";
export { default as InPage } from "./InPage.astro";
export { default as InWorkspace } from "./InWorkspace.astro";
export { default as Snippet } from "./Snippet.astro";
export { default as Task } from "./Task.astro";
