import type { OutputProcessor } from "@mastra/core/processors";

/**
 * Mastra lets a model answer a suspended workflow, by putting `resumeData` in a
 * tool call, and prefers that to a person's answer. This takes it out.
 */
export const onlyPeopleResume: OutputProcessor = {
  id: "only-people-resume",
  async processOutputStream({ part }) {
    if (part.type !== "tool-call" || !part.payload.args) return part;
    const args = { ...part.payload.args };
    Reflect.deleteProperty(args, "resumeData");
    return { ...part, payload: { ...part.payload, args } };
  },
};
