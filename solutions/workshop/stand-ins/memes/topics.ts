import type { Jokes } from "./jokes.ts";
import { TECHNOLOGY } from "./topics-technology.ts";
import { WORKING_LIFE } from "./topics-working-life.ts";

export interface Topic {
  category:
    "technology" | "meetings" | "process" | "people" | "travel" | "other";
  thing: string;
  /** Whole words that give the topic away, as a regular expression. */
  words: string;
  jokes: Jokes;
}

const TOPICS = [...TECHNOLOGY, ...WORKING_LIFE].map((topic) => ({
  topic,
  pattern: new RegExp(`\\b(?:${topic.words})(?:e?s)?\\b`, "gi"),
}));

/** The topic that is mentioned most. Of equals, the one listed first. */
export function findTopic(complaint: string): Topic | undefined {
  return TOPICS.map(({ topic, pattern }) => ({
    topic,
    mentions: complaint.match(pattern)?.length ?? 0,
  }))
    .filter(({ mentions }) => mentions > 0)
    .sort((left, right) => right.mentions - left.mentions)[0]?.topic;
}
