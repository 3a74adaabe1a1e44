import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, it, onTestFinished } from "vitest";
import { createClient } from "../../solutions/workshop/mcp-client.ts";
import { orderIdIn, runScript, scratchFolder, scriptPath } from "./support/ship.ts";

const cwd = scratchFolder();
const orders = (args: string, input = "") =>
  runScript("ship-orders", args.split(" "), { cwd, input });

it("serves the official client over stdio, as the owner whom the command names", async () => {
  const forms: string[] = [];
  const client = createClient(({ message }) => {
    forms.push(message);
    return { action: "accept", content: { date: "2027-03-01" } };
  });
  const protocolErrors: Error[] = [];
  client.onerror = (error) => protocolErrors.push(error);
  const args = [scriptPath("ship-mcp"), "tobias"];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd }));
  onTestFinished(() => client.close());

  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name).sort()).toEqual(["order_service", "run_orderReport"]);

  const order = (unitId: string) =>
    client.callTool({
      name: "order_service",
      arguments: { service: "boiler-service", unitId, priceCents: 1 },
    });
  expect(await order("lantern-1")).toMatchObject({ isError: true });
  const { structuredContent: placed } = await order("orchard-7");
  expect(placed).toMatchObject({
    ownerId: "tobias",
    date: "2027-03-01",
    priceCents: 14_900,
    status: "awaiting-approval",
  });
  expect(forms).toEqual([expect.stringContaining("orchard-7")]);

  const report = await client.callTool({ name: "run_orderReport", arguments: {} });
  expect(JSON.stringify(report)).toContain((placed as { orderId: string }).orderId);
  expect(protocolErrors).toEqual([]);
});

it("orders at the terminal, asking for the date, and approves in another process", async () => {
  const placed = await orders("priya order lock-change lantern-2", "2027-04-05\r\n");
  expect(placed).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(
      "awaiting-approval: lock-change at lantern-2 on 2027-04-05, €95.00",
    ),
  });
  expect(placed.stderr).not.toContain("Booked");

  expect(await orders(`priya approve ${orderIdIn(placed)}`)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(" dispatched: "),
    stderr: expect.stringContaining("Booked lock-change at lantern-2"),
  });
});

it("names the owners when given one that does not exist", async () => {
  expect(await runScript("ship-mcp", ["nobody"], { cwd })).toEqual({
    code: 1,
    stdout: "",
    stderr: "Name an owner: priya, tobias, marisol.\n",
  });
});
