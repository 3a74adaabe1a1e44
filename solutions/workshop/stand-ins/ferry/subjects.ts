export type Subject = "handbook" | "refund" | "booking";

export const BOOKING_REF = /\bLF-\d+\b/;

/** In order of weight: `searchRefundPolicy` is about the handbook, and `refundBooking` about a refund. */
const WORDS: [Subject, RegExp][] = [
  [
    "handbook",
    /\b(handbook|polic(y|ies)|rules?|faqs?|pages?|docs?|knowledge)\b/,
  ],
  ["refund", /\b(refund|reimburs|repay|money back)/],
  ["booking", /\b(booking|reservation|ticket|trip)/],
  ["handbook", /\b(search|retriev)/],
];

/** "readBooking" and "READ_BOOKING" both become "read booking". */
export const spaced = (name: string): string =>
  name.replace(/(?<=[a-z])(?=[A-Z])|[_-]/g, " ").toLowerCase();

/** What a tool, a field or a choice is about: by its name, or else by the first subject that its description mentions. */
export function subjectOf(name: string, description = ""): Subject | undefined {
  const named = WORDS.find(([, words]) => words.test(spaced(name)));
  const place = (words: RegExp): number => spaced(description).search(words);
  const [described] = WORDS.slice(0, -1)
    .filter(([, words]) => place(words) >= 0)
    .sort(([, left], [, right]) => place(left) - place(right));
  // A name that says only "search" gives way to a description.
  return (
    named === WORDS.at(-1) ? (described ?? named) : (named ?? described)
  )?.[0];
}

export function subjectOfMessage(message: string): Subject {
  if (!BOOKING_REF.test(message)) return "handbook";
  return /\brefund\b/i.test(message) ? "refund" : "booking";
}
