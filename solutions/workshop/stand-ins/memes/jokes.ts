/** Words in the name of each of our templates. */
export type Picture =
  | "duck"
  | "cat"
  | "snail"
  | "cake"
  | "iceberg"
  | "domino"
  | "battery"
  | "signpost"
  | "gravestone";

/**
 * One caption for each box, with "|" between them. {gripe} stands for the
 * complaint, and {thing} for what it is about.
 */
export type Jokes = Partial<Record<Picture, string>>;

/** For a subject that has no joke of its own. */
export const ANY_SUBJECT: Record<Picture, string[]> = {
  duck: [
    "{gripe}|I am choosing to see this as a water feature.",
    "{gripe}|No, no. I love it. It builds character.",
    "{gripe}|Let's circle back once I have drowned.",
  ],
  cat: [
    "{gripe}|My one remaining nerve",
    "{gripe}|The good mood that I brought from home",
  ],
  snail: [
    "Live footage of {thing} at top speed",
    "Please hold: {thing} will be with your grandchildren shortly",
  ],
  cake: [
    "{thing}, as described in the brochure|{thing}, as experienced by me",
    "{thing} in the demo|{thing} on an ordinary Tuesday",
  ],
  iceberg: [
    "{gripe}|Everyone knows|There was a meeting, and this is the improved version",
    "{gripe}|It was meant to be temporary|It is now load-bearing",
  ],
  domino: [
    "{gripe}|I sigh, audibly|I move to a lighthouse and keep bees",
    "{gripe}|I say 'no worries'|Worries",
  ],
  battery: [
    "Today will be a good day|{gripe}|It's fine. I'm fine.|Searching for 'goat farms near me'",
    "Slept well, ate fruit|{gripe}|Took a deep breath|That was my last one",
  ],
  signpost: [
    "{gripe}|Denial, 5 minutes|Snacks, 2 minutes|A new life at sea, 400 miles",
    "{gripe}|Say something|Let it go|Rehearse a speech in the shower for 11 years",
  ],
  gravestone: [
    "Here lies my patience. It met {thing}.",
    "My plans for today. Taken from us too soon by {thing}.",
  ],
};

/** Words that call for one picture, whatever the subject. */
export const CUES: [Picture, RegExp][] = [
  ["snail", /\b(slow\w*|forever|ages|crawl\w*|sluggish|glacial)\b/i],
  ["gravestone", /\b(died|dead|dies|killed|bricked|rip)\b/i],
  ["cake", /\b(supposed to|promised|advertised|expected)\b/i],
  ["battery", /\b(exhaust\w*|drain\w*|tired|all day|back.to.back)\b/i],
];

/** What is left to say when the prompt does not hold the complaint. */
export const DRIFT = [
  "Mondays, am I right?",
  "Live, laugh, {thing}",
  "Teamwork makes the dream work",
  "But first, coffee",
];
