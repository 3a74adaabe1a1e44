- file: src/ship/mcp.ts
  line: "suspendSchema: z.object({ message: z.string() }),"
  mutant: "{ message: z.string() } → {}"
  reason: Equivalent. The tool's one payload fits both schemas, and Mastra passes on the payload itself, not a parsed copy.
- file: src/ship/mcp.ts
  line: "if (!date) return suspend?.({ message: `Which day suits ${unitId}?` });"
  mutant: "suspend?.({ message: `Which day suits ${unitId}?` }) → suspend({ message: `Which day suits ${unitId}?` })"
  reason: Equivalent. The type makes suspend optional, but the MCP server, which is the tool's only caller, supplies it.
- file: src/ship/mcp.ts
  line: 'id: "orders",'
  mutant: '"orders" → ""'
  reason: Equivalent. A server with no id takes the key that it is registered under, and shop.ts uses the key orders.
- file: src/ship/remote.ts
  line: throw new Error(`The run ended as ${status}. ${error?.message ?? ""}`);
  mutant: '"" → "Stryker was here!"'
  reason: Wording. It only adds text to the end of an error message.
