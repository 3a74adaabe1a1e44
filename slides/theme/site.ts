import { useNav } from "@slidev/client";

/** A deck is two folders below the site, whatever its base. A PDF has no site to link to. */
export function siteLink(path: string): string | undefined {
  return useNav().isPrintMode.value ? undefined : `../../${path}`;
}

/** An address for learners to type, if there is one that their machines can reach. */
export function typedAddress(path: string): string | undefined {
  const site = useNav().isPrintMode.value
    ? new URLSearchParams(location.search).get("address")
    : new URL("../../", location.href);
  if (!site) return undefined;
  const { host, hostname, pathname } = new URL(path, site);
  return ["localhost", "127.0.0.1", "[::1]"].includes(hostname) ? undefined : host + pathname;
}
