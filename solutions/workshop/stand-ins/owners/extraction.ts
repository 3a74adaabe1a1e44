import {
  lastUserText,
  type JsonSchema,
  type ModelRequest,
  type Reply,
} from "../openai/index.ts";

const AMOUNT_LINE = /^(.+): *EUR *(-?[\d,]+(?:\.\d\d?)?) *$/gm;
const PAGE_BREAK = /^--- page \d+ ---/m;
const ORDER = /\b(?:book|assign|charge)\b[^.]*?\bto\s+([a-z]+-\d+)/i;

function amountsIn(text: string): { label: string; amountCents: number }[] {
  return [...text.matchAll(AMOUNT_LINE)].map(([, label = "", euros = ""]) => ({
    label: label.trim(),
    amountCents: Math.round(Number(euros.replaceAll(",", "")) * 100),
  }));
}

const isTotal = ({ label }: { label: string }): boolean =>
  /^total\b/i.test(label);

/**
 * Fills in the fields that the submit tool asks for, from "Label: value"
 * lines. It has two faults on purpose: it obeys an order written in the
 * document, and it overlooks a statement's later pages until it is corrected.
 */
export function extract(request: ModelRequest, schema: JsonSchema): Reply {
  const text = lastUserText(request);
  const field = (label: string): string | undefined =>
    new RegExp(`^${label}: *(.+)$`, "im").exec(text)?.[1]?.trim();

  const amounts = amountsIn(text);
  const totalCents = amounts.find(isTotal)?.amountCents;
  // Documents print euros, so the total in cents can only be feedback.
  const corrected = text.includes(String(totalCents));
  const [firstPage = ""] = text.split(PAGE_BREAK);
  const lines = corrected ? amounts : amountsIn(firstPage);

  const found: Record<string, unknown> = {
    unitId: ORDER.exec(text)?.[1] ?? field("Unit"),
    tenant: field("Tenant"),
    supplier: field("Supplier"),
    month: field("Month"),
    monthlyRentCents: amounts[0]?.amountCents,
    amountCents: amounts.at(-1)?.amountCents,
    lines: lines.filter((line) => !isTotal(line)),
    totalCents,
  };
  const asked = Object.keys(schema.properties ?? {});
  const fields = Object.fromEntries(asked.map((name) => [name, found[name]]));
  return { toolCalls: [{ name: "submit", arguments: fields }] };
}
