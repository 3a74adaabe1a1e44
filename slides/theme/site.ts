import { useNav } from "@slidev/client";

/** A deck is two folders below the site, whatever its base. A PDF has no site to link to. */
export function siteLink(path: string): string | undefined {
  return useNav().isPrintMode.value ? undefined : `../../${path}`;
}

/** An address for learners to type. The host is left out when only this machine can reach it. */
export function typedAddress(path: string): string {
  const { host, hostname, pathname } = new URL(`../../${path}`, location.href);
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
  return isLocal || useNav().isPrintMode.value ? pathname : host + pathname;
}
