// The second host. The site loads it once it is chosen.
export { type Container, mountWorkspace } from "../hosts/webcontainer/container.ts";
export { createWebContainerHost } from "../hosts/webcontainer/host.ts";
export { type Changes, type SyncedEditor, syncFiles } from "../hosts/webcontainer/sync.ts";
