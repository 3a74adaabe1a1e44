/** A learner's answer to stage 01, to be typed in front of the TODOs of tasks 1 and 3. */
export const typedAnswer = {
  1:
    "const { id, message } = Object(raw); " +
    'if ([id, message].some((v) => typeof v !== "string" || !v.trim())) throw new Error("Blank"); ' +
    'if (message.trim().length > 10000) throw new Error("Long"); ' +
    "return { id: id.trim(), message: message.trim() }; ",
  3:
    "const ticket = parseTicket(raw), text = ticket.message.toLowerCase(); " +
    'const intent = /\\b(update|delete|change|cancel)\\b/.test(text) ? "write" : "read"; ' +
    'const topic = (["billing", "account"] as const).find((t) => text.includes(t)) ?? "general"; ' +
    "return { ticket, intent, topic }; ",
};
