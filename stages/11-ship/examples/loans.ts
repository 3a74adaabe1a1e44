import { createTool } from "@mastra/core/tools";
import { z } from "zod";
import type { Identify } from "../src/ship/identity.ts";

interface Desk {
  whoIsCalling: Identify;
  feeFor(title: string): number;
  lend(loan: { reader: string; title: string; fee: number }): Promise<object>;
}

export function createBorrowTool({ whoIsCalling, feeFor, lend }: Desk) {
  return createTool({
    id: "borrow",
    description: "Borrows a book from another library, for a fee.",
    inputSchema: z.object({ title: z.string() }),
    execute: async ({ title }, { requestContext }) => {
      const reader = whoIsCalling(requestContext);
      const fee = feeFor(title);
      return lend({ reader, title, fee });
    },
  });
}
