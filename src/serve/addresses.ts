import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";

export interface Origins {
  /** For this machine. */
  local: string;
  /** For other machines, likeliest first. */
  network: string[];
}

/** Containers, virtual machines and VPNs add interfaces that a classroom cannot reach. */
const virtual =
  /^(docker|br-|bridge|veth|virbr|vmnet|vmware|vbox|virtualbox|u?tun|tap|wg|tailscale|zt)/i;

export function originsOf(
  { address, port }: AddressInfo,
  interfaces: ReturnType<typeof networkInterfaces> = networkInterfaces(),
): Origins {
  const origin = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  if (address === "127.0.0.1" || address === "::1")
    return { local: origin("localhost"), network: [] };
  if (address !== "0.0.0.0" && address !== "::") {
    return { local: origin(address), network: address.startsWith("127.") ? [] : [origin(address)] };
  }
  const network = Object.entries(interfaces)
    .sort(([a], [b]) => Number(virtual.test(a)) - Number(virtual.test(b)))
    .flatMap(([, entries]) => entries ?? [])
    .filter(
      ({ family, internal, address }) =>
        family === "IPv4" && !internal && !address.startsWith("169.254."),
    )
    .map(({ address }) => origin(address));
  return { local: origin("localhost"), network };
}
