import { classify } from "../../src/tickets/contracts.ts";

const raw: unknown = {
  id: "T-1",
  message: "Please CANCEL my billing account",
};

console.log(classify(raw));
