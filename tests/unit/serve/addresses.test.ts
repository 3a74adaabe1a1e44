import { stripVTControlCharacters } from "node:util";
import { renderUnicodeCompact } from "uqr";
import { expect, test } from "vitest";
import { originsOf } from "../../../src/serve/addresses.ts";
import { banner } from "../../../src/serve/banner.ts";

const v4 = (address, internal = false) => ({ address, family: "IPv4", internal });
const laptop = {
  lo: [v4("127.0.0.1", true)],
  docker0: [v4("172.17.0.1")],
  eth0: [v4("169.254.3.4")],
  wlan0: [{ address: "fe80::1", family: "IPv6", internal: false }, v4("192.0.2.7")],
};

test.for([
  ["127.0.0.1", "http://localhost:80", []],
  ["0.0.0.0", "http://localhost:80", ["http://192.0.2.7:80", "http://172.17.0.1:80"]],
  ["192.0.2.7", "http://192.0.2.7:80", ["http://192.0.2.7:80"]],
  ["2001:db8::7", "http://[2001:db8::7]:80", ["http://[2001:db8::7]:80"]],
])("the addresses of a server on %s", ([address, local, network]) => {
  expect(originsOf({ address, port: 80 }, laptop)).toEqual({ local, network });
});

test("the banner gives the likeliest address as a QR code, and lists the others", () => {
  const network = ["http://192.0.2.7:4321/", "http://172.17.0.1:4321/"];
  const text = stripVTControlCharacters(banner({ local: "http://localhost:4321/", network }, true));
  expect(text).toContain(`open ${network[0]}`);
  expect(text).toContain(`try ${network[1]}`);
  expect(text).toContain(renderUnicodeCompact(network[0], { border: 2 }));
});
