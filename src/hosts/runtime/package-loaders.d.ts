/** Written by scripts/runtime-plugins.ts, since a bundler splits only at imports that it can read. */
declare module "workshop:package-loaders" {
  const loaders: Record<string, () => Promise<object>>;
  export default loaders;
}
