import net from "unenv/node/net";

export * from "unenv/node/net";

/** Mastra's MCP client builds one as it loads. With no network, every address is blocked. */
export class BlockList {
  addSubnet(): void {}

  check(): boolean {
    return true;
  }
}

export default { ...net, BlockList };
